from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from lerobot_gui.screens.browser import system_browser


@contextmanager
def open_report(folder, width=1500, loads=1):
    """The page, once its first episode is drawn. It may raise no error and fetch nothing."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=system_browser()).new_page()
        page.set_viewport_size({"width": width, "height": 2000})
        troubles = []
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("request", lambda request: troubles.append(request.url))
        page.goto(address := (folder / "report.html").as_uri())
        for figure in page.locator("figure").all()[:2]:
            figure.and_(page.locator("[data-step]")).wait_for()
        yield page
        assert [each for each in troubles if not str(each).startswith("data:")] == [address] * loads
