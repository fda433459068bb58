"""IR as coloured HTML, for notebooks."""

from __future__ import annotations

import html
import re

# More would slow a browser down, and nobody reads that much in a cell.
_MAX_CHARACTERS = 200_000

# Mid-tones, which can be read on a light and on a dark background.
_TOKENS = {
    "comment": ("#808080", r"//.*"),
    "string": ("#b8672e", r'"(?:[^"\\\n]|\\.)*"'),
    "value": ("#2e86c1", r"[%^][\w$.#-]+"),
    "symbol": ("#a569bd", r"@[\w$.]+"),
    "type": (
        "#17998a",
        r"![\w$.]+|(?<![\w.])(?:[su]?i\d+|[bt]?f\d\w*|index|none|tensor|memref|vector|complex|tuple)(?![\w.])",
    ),
    "attribute": ("#9a8a1a", r"#[\w$.]+"),
    "op": ("#d1477a", r"\b[A-Za-z_][\w$]*(?:\.[\w$]+)+|\b(?:module|return|call)\b"),
    "number": ("#3f9b46", r"(?<!\w)-?(?:0x[\dA-Fa-f]+|\d+(?:\.\d*(?:[eE][-+]?\d+)?)?)"),
}
_PATTERN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, (_, pattern) in _TOKENS.items()))


def to_html(text: str) -> str:
    if len(text) > _MAX_CHARACTERS:
        text = f"{text[:_MAX_CHARACTERS]}\n// {len(text) - _MAX_CHARACTERS} more characters"
    pieces, end = [], 0
    for token in _PATTERN.finditer(text):
        colour = _TOKENS[str(token.lastgroup)][0]
        pieces += [
            html.escape(text[end : token.start()]),
            f'<span style="color:{colour}">{html.escape(token[0])}</span>',
        ]
        end = token.end()
    return f"<pre>{''.join(pieces)}{html.escape(text[end:])}</pre>"
