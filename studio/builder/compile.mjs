// Replaces every Python file in a folder with its bytecode, which starts several times as fast.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/stage", process.argv[2]);
pyodide.runPython(`
import py_compile
from pathlib import Path

for source in Path("/stage").rglob("*.py"):
    name = source.relative_to("/stage")
    # Libraries lose their docstrings, which are a third of their size.
    optimize = 0 if name.parts[0] in ("bridge", "mazepress") else 2
    undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(source, f"{source}c", str(name), doraise=True, optimize=optimize, invalidation_mode=undated)
    source.unlink()
`);
