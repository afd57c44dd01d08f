"""Where the site's parts come from, and where they go."""

from pathlib import Path

STUDIO = Path(__file__).parent.parent
ROOT = STUDIO.parent
PYODIDE = STUDIO / "node_modules" / "pyodide"
RESVG = STUDIO / "node_modules" / "@resvg" / "resvg-wasm"
NOTICES = STUDIO / "notices"
WHEELS = STUDIO / "build" / "wheels"
"""The libraries of wheels.txt, which the Makefile unpacks here."""
PREPARED = STUDIO / "build" / "prepared"
"""The front end imports from here."""
PUBLIC = PREPARED / "public"
"""Copied into the site as it is."""
SITE = ROOT / "dist" / "site"
