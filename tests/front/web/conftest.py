"""The browser tests run against the server and against the built app. Each has a clean phone."""

import shutil

import pytest
from serving import PHONE, built_app, chromium, hosted, served

# The page's controls sleep for a moment after each change. Only test_page_taps.py waits that out.
HURRY = "{ const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms <= 500 ? 0 : ms); }"


@pytest.fixture(scope="session")
def browser():
    # Optimising the WebAssembly would take longer than most tests do.
    with chromium("--js-flags=--liftoff-only") as found:
        yield found


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The page's address, and the player's folder."""
    folder = tmp_path_factory.mktemp("player")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDPLAN_CONFIG_DIR", str(folder))
        with served() as (_, address):
            patch.undo()
            yield address, folder


@pytest.fixture
def host():
    """The app's file server and its address."""
    with hosted(built_app()) as found:
        yield found


@pytest.fixture(params=[pytest.param("server", marks=pytest.mark.also_in_the_app), "app"])
def site(request):
    """The page's address."""
    if request.param == "app":
        return request.getfixturevalue("host")[1]
    address, folder = request.getfixturevalue("server")
    shutil.rmtree(folder, ignore_errors=True)
    return address


@pytest.fixture
def phone(browser, site):
    """It fails a test on a script's error, or a request to elsewhere."""
    origin = "/".join(site.split("/")[:3])
    with browser.new_context(base_url=site, **PHONE) as context:
        faults = []
        context.on("weberror", lambda x: faults.append(x.error))
        context.on("request", lambda x: origin in x.url or faults.append(x.url))
        yield context
        assert faults == []


@pytest.fixture
def page(phone):
    phone.add_init_script(HURRY)
    page = phone.new_page()
    page.goto("./#/alphabear")
    return page
