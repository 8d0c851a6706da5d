import pytest
from support import running

from scorpion.web._server import Server

pytest.register_assert_rewrite("playing")


PATIENCE_MILLISECONDS = 60_000


@pytest.fixture(scope="module")
def server():
    with running(Server(0)) as server:
        yield server


@pytest.fixture(scope="module")
def gate(server):
    from playing import Gate

    server.answerer = Gate(server.answerer)
    return server.answerer


@pytest.fixture(scope="module")
def device(browser):
    """Makes a page in a browser profile of its own, and notes its errors and outside requests."""
    from browser import expect

    expect.set_options(timeout=PATIENCE_MILLISECONDS)

    def new_page(address, **options):
        context = browser.new_context(base_url=address, reduced_motion="reduce", **options)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.on("weberror", lambda error: new_page.errors.append(error.error))
        context.on("request", lambda r: r.url.startswith(address) or new_page.errors.append(r.url))
        return context.new_page()

    new_page.errors = []
    yield new_page
    expect.set_options(timeout=None)


@pytest.fixture
def errors(device):
    yield device.errors
    found, device.errors[:] = device.errors[:], []
    assert not found


@pytest.fixture(scope="module")
def shaped(device, server, gate):
    """Gives the one page the size and the pointer of a desktop or of a phone."""
    from playing import says

    page = device(server.address, has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/")
    says(page, "Tap or drag")
    session = page.context.new_cdp_session(page)

    def shape(width, height, touch):
        session.send("Emulation.setTouchEmulationEnabled", {"enabled": touch})
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(reduced_motion="reduce")  # drawing each frame is most of the work
        assert page.evaluate("matchMedia('(pointer: coarse)').matches") == touch
        return page

    return shape


@pytest.fixture
def page(shaped, errors):
    return shaped(1024, 640, touch=False)


@pytest.fixture
def phone(shaped, errors):
    return shaped(360, 640, touch=True)
