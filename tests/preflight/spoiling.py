"""Ways to change a finished PDF."""

import re

import pikepdf


def edit(file, change):
    with pikepdf.open(file, allow_overwriting_input=True) as pdf:
        change(pdf)
        pdf.save(file)


def paint(file, page, operators):
    """In points from the top left."""

    def add(pdf):
        flip = f"1 0 0 -1 0 {pdf.pages[page - 1].MediaBox[3]} cm"
        pdf.pages[page - 1].contents_add(f"q {flip} {operators} Q".encode())

    edit(file, add)


def stroke(middle, half, grey, width):
    return "{} G {} w {} {} m {} {} l S".format(grey, width, *(middle - half), *(middle + half))


def rewrite(file, page, change):
    """`change` maps the page's content stream to a new one."""

    def apply(pdf):
        target = pdf.pages[page - 1]
        target.contents_coalesce()
        before = target.Contents.read_bytes()
        after = change(before)
        assert after != before
        target.Contents = pdf.make_stream(after)

    edit(file, apply)


def reword(file, page, old, new):
    """Sets other glyphs of the same font in the place of a whole line's."""

    def apply(pdf):
        target, changed = pdf.pages[page - 1], []
        for operands, operator in pikepdf.parse_content_stream(target):
            if str(operator) == "Tf":
                mappings = re.findall(
                    r"<(\w{4})> <(\w+)>", target.Resources.Font[operands[0]].ToUnicode.read_bytes().decode()
                )
                codes = {bytes.fromhex(text).decode("utf-16-be"): bytes.fromhex(code) for code, text in mappings[1:]}
            elif str(operator) == "TJ" and set(old) <= codes.keys():
                shown = b"".join(bytes(part) for part in operands[0] if isinstance(part, pikepdf.String))
                if shown == b"".join(map(codes.get, old)):
                    operands = [[pikepdf.String(b"".join(codes[letter] for letter in new))]]
            changed.append((operands, operator))
        target.Contents = pdf.make_stream(pikepdf.unparse_content_stream(changed))

    edit(file, apply)


def swap_pages(file, first, second):
    def swap(pdf):
        one, other = pdf.pages[first - 1], pdf.pages[second - 1]
        for key in ("/Contents", "/Resources"):
            one[key], other[key] = other[key], one[key]

    edit(file, swap)
