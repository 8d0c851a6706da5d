"""Programs that draw SVG. Each function gives the pixels, or skips if its program is missing."""

import functools
import io

import pytest

Image = pytest.importorskip("PIL.Image", reason="Pillow is not installed")


def from_png(data):
    return Image.open(io.BytesIO(data)).convert("RGBA")


def cairosvg(svg):
    return from_png(pytest.importorskip("cairosvg").svg2png(svg.encode()))


def resvg(svg):
    return from_png(pytest.importorskip("resvg_py").svg_to_bytes(svg_string=svg))


def librsvg(svg):
    return from_png(
        pytest.importorskip("pyvips").Image.svgload_buffer(svg.encode()).pngsave_buffer()
    )


def pygame(svg):
    pygame = pytest.importorskip("pygame")
    surface = pygame.image.load(io.BytesIO(svg.encode()))
    return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


@functools.cache
def qt_application(gui):
    """Qt has no fonts without one."""
    return gui.QGuiApplication(["test", "-platform", "offscreen"])


def qt(svg):
    gui = pytest.importorskip("PySide6.QtGui")
    qt_application(gui)
    drawing = pytest.importorskip("PySide6.QtSvg").QSvgRenderer(svg.encode())
    image = gui.QImage(drawing.defaultSize(), gui.QImage.Format.Format_RGBA8888)
    image.fill(0)
    with gui.QPainter(image) as painter:
        drawing.render(painter)
    return Image.frombytes("RGBA", image.size().toTuple(), bytes(image.constBits()))
