"""mazepress's host in a browser. It runs under Pyodide, in the studio's worker."""
