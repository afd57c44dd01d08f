// Replaces every Python file in a folder with its bytecode, which starts several times as fast.
import { loadPyodide } from "pyodide";

// Without the columns of each instruction, tracebacks still name the line, and the packs are far smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/stage", process.argv[2]);
pyodide.runPython(`
import py_compile
from pathlib import Path

for source in Path("/stage").rglob("*.py"):
    name = source.relative_to("/stage")
    # python-bidi's licence asks that users can read and replace it.
    if name.parts[0] == "bidi":
        continue
    # Libraries lose their docstrings, which are a third of their size.
    optimize = 0 if name.parts[0] in ("bridge", "mazepress") else 2
    undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(source, f"{source}c", str(name), doraise=True, optimize=optimize, invalidation_mode=undated)
    source.unlink()
`);
