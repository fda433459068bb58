"""A bar chart of speed-ups, as SVG."""

from html import escape

ROW, LABELS, BARS, MARGIN = 28, 330, 380, 12


def speed_chart(speeds: dict[str, float]) -> str:
    """One bar for each workload, and a line where MLIR stands."""
    scale = BARS / max(*speeds.values(), 1)
    width, height = LABELS + BARS + 60, ROW * (len(speeds) + 1) + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" '
        'font-size="13">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
    ]
    for row, (title, speed) in enumerate(speeds.items()):
        top, length = MARGIN + row * ROW, round(speed * scale)
        parts += [
            f'<text x="{LABELS - 8}" y="{top + 17}" text-anchor="end">{escape(title)}</text>',
            f'<rect x="{LABELS}" y="{top + 3}" width="{length}" height="{ROW - 8}" fill="#4878a8"/>',
            f'<text x="{LABELS + length + 6}" y="{top + 17}">{speed:.1f}×</text>',
        ]
    line, bottom = LABELS + round(scale), MARGIN + len(speeds) * ROW
    parts += [
        f'<line x1="{line}" x2="{line}" y1="{MARGIN}" y2="{bottom + 4}" stroke="black"/>',
        f'<text x="{line}" y="{bottom + 20}" text-anchor="middle">speed of mlir-opt</text>',
        "</svg>",
    ]
    return "\n".join(parts) + "\n"
