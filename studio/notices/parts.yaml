# What the site's packages hold, but bring no notice for. builder/licences.py adds each under its package.
# A line is `part: [licence, who holds its copyright]`. Each licence is a text in this folder.

pyodide:
  about: >-
    Python for the browser. Parts of its standard library are left out, and the rest is compiled to bytecode.
    Its source is at https://github.com/pyodide/pyodide/tree/{version}
  parts:
    Pyodide: [MPL-2.0, the Pyodide contributors and Mozilla]
    hiwire: [MPL-2.0, "Hood Chatham and the Pyodide contributors; source at https://github.com/pyodide/hiwire"]
    CPython: [Python, the Python Software Foundation]
    Expat: [Python, "Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers"]
    libffi: [Python, "Anthony Green, Red Hat, Inc. and others"]
    libmpdec: [Python, Stefan Krah]
    zlib: [Zlib, Jean-loup Gailly and Mark Adler]
    bzip2: [bzip2, Julian R Seward]
    Zstandard: [BSD-3-Clause, "Meta Platforms, Inc. and affiliates; its bindings, Ma Lin"]
    liblzma: [no-conditions, Lasse Collin and the XZ Utils authors]
    SQLite: [no-conditions, its authors]
    HACL*: [MIT, "INRIA, CMU, Microsoft Corporation and the HACL* contributors"]
    mimalloc: [MIT, "Microsoft Corporation, Daan Leijen"]
    Emscripten: [MIT, "the Emscripten authors; parts, Joyent, Inc. and other Node contributors"]
    MiniLZ4: [MIT, Pierre Curto]
    musl: [musl, Rich Felker and others]
    libc++ and compiler-rt: [Apache-2.0 WITH LLVM-exception, the LLVM Project]
    error-stack-parser: [MIT, Eric Wendelin and other contributors]
    Unicode Character Database: [Unicode-3.0, "Unicode, Inc."]

"@resvg/resvg-wasm":
  about: It draws SVG pictures. Its source is at https://github.com/yisibl/resvg-js/tree/v{version}
  parts:
    resvg-js: [MPL-2.0, yisibl]
    resvg: [MPL-2.0, "Yevhenii Reizner; source, with usvg, at https://github.com/linebender/resvg"]
    Rust standard library: [Apache-2.0, the Rust Project Developers]
    adler32: [Zlib, Remi Rampin]
    alloc-no-stdlib: [BSD-3-Clause, "Dropbox, Inc."]
    arrayref: [BSD-2-Clause, David Roundy]
    arrayvec: [Apache-2.0, bluss]
    base64: [Apache-2.0, Alice Maz and Marshall Pierce]
    bitvec: [MIT, Alexander Payne]
    brotli-decompressor: [BSD-3-Clause, "Dropbox, Inc."]
    bytemuck: [Apache-2.0, Lokathor]
    bytes: [MIT, Carl Lerche]
    color_quant: [MIT, nwin]
    data-url: [Apache-2.0, Simon Sapin]
    deflate: [Apache-2.0, oyvindln]
    flate2: [Apache-2.0, Alex Crichton and Josh Triplett]
    float-cmp: [MIT, Mike Dilger]
    fontdb: [MIT, Yevhenii Reizner]
    gif: [Apache-2.0, the image-rs Developers]
    hashbrown: [Apache-2.0, Amanieu d'Antras]
    imagesize: [MIT, Maid Dog]
    jpeg-decoder: [Apache-2.0, the image-rs Developers]
    kurbo: [Apache-2.0, Raph Levien]
    miniz_oxide: [Apache-2.0, Frommi and oyvindln]
    pathfinder_content: [Apache-2.0, the Pathfinder Project Developers]
    png: [Apache-2.0, the image-rs Developers]
    rctree: [MIT, Simon Sapin and Yevhenii Reizner]
    rgb: [MIT, Kornel Lesiński]
    roxmltree: [Apache-2.0, Yevhenii Reizner]
    rustybuzz: [MIT, the HarfBuzz developers and Yevhenii Reizner]
    serde_json: [Apache-2.0, Erick Tryzelaar and David Tolnay]
    simplecss: [Apache-2.0, Yevhenii Reizner]
    slotmap: [Zlib, Orson Peters]
    smallvec: [Apache-2.0, the Servo Project Developers]
    strict-num: [MIT, Yevhenii Reizner]
    svgtypes: [Apache-2.0, Yevhenii Reizner]
    tiny-skia: [BSD-3-Clause, Google Inc. and Yevhenii Reizner]
    tiny-skia-path: [BSD-3-Clause, Google Inc. and Yevhenii Reizner]
    tinyvec: [Apache-2.0, Lokathor]
    ttf-parser: [Apache-2.0, Yevhenii Reizner]
    unicode-bidi: [Apache-2.0, the Servo Project Developers]
    unicode-general-category: [Apache-2.0, YesLogic Pty. Ltd.]
    wasm-bindgen: [Apache-2.0, the wasm-bindgen Developers]
    weezl: [Apache-2.0, the image-rs Developers]
    woff2-rs: [Apache-2.0, Brian Hanechak and Emily Crandall Fleischman]
    xmlparser: [Apache-2.0, Yevhenii Reizner]
    xmlwriter: [MIT, Yevhenii Reizner]

brotli:
  parts:
    brotli.js: [MIT, Devon Govett]
    its decoder: [Apache-2.0, Google Inc.]

rolldown:
  about: The bundler, which adds a few lines of its own to each script.

vite:
  about: The site's build tool, which adds a few lines of its own to each script.
  # Its own file is mostly about what it holds, and none of that reaches the site.
  leave_out: [LICENSE.md]
  parts:
    Vite: [MIT, VoidZero Inc. and Vite contributors]

python-bidi:
  about: >-
    It orders text that runs from right to left, and is covered by the GNU Lesser General Public License, version 3 or
    later. It is unchanged, and the site runs it from its source. You may replace it with a version of your own, and
    take the site apart to debug that. In your copy of the site, open the ZIP in the folder "assets" whose name starts
    with "bidi", and put your files in place of its own. Then open the site in a private window, which has no offline copy.
  source: bidi

glin-profanity:
  parts:
    glin-profanity: [MIT, glinr]

uharfbuzz:
  parts:
    HarfBuzz: [HarfBuzz, the HarfBuzz developers]
    libc++: [Apache-2.0 WITH LLVM-exception, the LLVM Project]

python-calamine:
  parts:
    Rust standard library: [Apache-2.0, the Rust Project Developers]
    the tables of encoding_rs: [BSD-3-Clause, "WHATWG (Apple, Google, Mozilla, Microsoft)"]

uniseg:
  parts:
    Unicode Character Database: [Unicode-3.0, "Unicode, Inc."]

fonttools:
  parts:
    Unicode Character Database: [Unicode-3.0, "Unicode, Inc."]

fontpkg-fira-sans:
  about: The font Fira Sans. The page's own text is set in a subset of it.

fontpkg-fredoka:
  about: The font Fredoka. The page's own headings are set in a subset of it.

manimgx-fonts:
  about: The fonts Noto Sans and Noto Emoji. The page shows its pictures with a subset of Noto Emoji.

manimgx-fonts-cjk:
  about: The font Noto Sans CJK.
