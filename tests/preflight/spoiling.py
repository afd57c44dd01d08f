"""Ways to change a finished PDF."""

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
    rewrite(file, page, lambda content: content.replace(f"({old})".encode(), f"({new})".encode()))


def swap_pages(file, first, second):
    def swap(pdf):
        one, other = pdf.pages[first - 1], pdf.pages[second - 1]
        for key in ("/Contents", "/Resources"):
            one[key], other[key] = other[key], one[key]

    edit(file, swap)
