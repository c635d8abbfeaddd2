"""What a person does in a browser's tab, with the real keys and clipboard."""

from playwright.sync_api import expect

expect.set_options(timeout=45_000)


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def paste(page, text, label="Puzzle input"):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.get_by_label(label, exact=True).click()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("ControlOrMeta+V" if text else "Delete")


def click(page, name):
    page.locator(".runner").get_by_role("button", name=name, exact=True).click()


def run(page, text):
    paste(page, text)
    click(page, "Run")


def results(page, tool):
    return page.locator(f"[data-tool={tool}] .results")
