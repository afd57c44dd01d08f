"""Fills build/prepared, from which Vite makes the site."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

from builder.catalogue import catalogue
from builder.folders import PREPARED, PUBLIC
from builder.fonts import write_fonts
from builder.licences import write_licences
from builder.packs import write_packs
from builder.samples import write_samples

shutil.rmtree(PREPARED, ignore_errors=True)
write_licences(PUBLIC)
write_fonts(PREPARED / "fonts")
with ThreadPoolExecutor() as pool:  # the packs mostly wait for Node
    packing = pool.submit(write_packs, PREPARED / "packs")
    write_samples(PREPARED / "samples")
    packing.result()
(PREPARED / "catalogue.json").write_text(json.dumps(catalogue(), ensure_ascii=False), "utf-8")
