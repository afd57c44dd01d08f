/** The font for Chinese, Japanese and Korean is 20 MB, so it joins the offline copy only once it has been needed. */
export const LARGE_FONT = "manimgx_fonts_cjk";
export const LARGE_FONT_CACHE = "mazepress-large-fonts";
