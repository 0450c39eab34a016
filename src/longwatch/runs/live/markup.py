"""From a page's bytes to text."""

import re

MOST_CHARACTERS = 150_000
_UNSEEN = ("script", "style", "noscript", "template", "svg", "iframe", "nav", "head", "title")


def as_text(body: bytes, encoding: str | None, *, is_html: bool) -> dict[str, str]:
    """HTML becomes Markdown, which keeps its tables and links."""
    from bs4 import BeautifulSoup, ParserRejectedMarkup, UnicodeDammit
    from markdownify import MarkdownConverter

    # Sites that say GB2312 use its superset.
    stated = ["gb18030" if re.match("gb", encoding, re.IGNORECASE) else encoding] if encoding else []
    text = UnicodeDammit(body, stated, is_html=is_html).unicode_markup or ""
    if not is_html or "<" not in text:
        return {"title": "", "text": text[:MOST_CHARACTERS]}
    try:
        soup = BeautifulSoup(text, "html.parser")
    except ParserRejectedMarkup:
        return {"title": "", "text": text[:MOST_CHARACTERS]}
    title = soup.title.get_text(strip=True) if soup.title else ""
    for unseen in soup.find_all(_UNSEEN):
        unseen.decompose()
    try:
        text = MarkdownConverter(strip=["img"], escape_underscores=False, escape_asterisks=False).convert_soup(soup)
    except RecursionError:
        text = soup.get_text("\n")
    return {"title": title[:300], "text": re.sub(r"\n\s*\n", "\n\n", text).strip()[:MOST_CHARACTERS]}
