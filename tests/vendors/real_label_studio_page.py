"""Label Studio's own page, in a browser. Only `make test-label-studio` collects this file."""

from playwright.sync_api import expect

from tests.support.label_studio import PASSWORD, USER
from tests.support.vendors import predictions

SQUARE = (
    "data:image/svg+xml,"
    '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40">'
    '<rect width="80" height="40" fill="teal"/></svg>'
)


def test_a_payload_is_shown_and_labelled_and_skipped_on_the_page(
    open_studio, annotator, label_studio, page
):
    studio = open_studio(classes=["ham", "$5 & <b>"])
    payload = {"text": "Win <b>a</b> prize for $html", "scan": SQUARE, "sender": {"country": "DE"}}
    studio.cli_harness.ask_about(predictions("abc", payload=payload))
    studio.poll()

    url = label_studio.url
    page.set_default_timeout(120_000)
    page.context.route(lambda address: not address.startswith(f"{url}/"), lambda r: r.abort())
    page.goto(f"{url}/user/login/")
    page.fill("#email", USER)
    page.fill("#password", PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(lambda address: "login" not in address)
    page.goto(f"{url}/projects/{annotator.projects()[0]['id']}/data")
    page.get_by_text("Label All Tasks").click()

    page.get_by_text(payload["text"], exact=True).wait_for()
    expect(page.get_by_role("img", name="scan")).to_have_css("height", "40px")
    for button in ("submit", "skip"):
        shown = page.locator("small", has_text="Item").inner_text()
        page.get_by_text("5 & <b>").click()
        page.get_by_role("button", name=button).first.click()
        page.locator("small", has_text="Item", has_not_text=shown).wait_for()

    assert studio.poll().labels_total == {"accepted": 1, "skipped": 1}
    assert list(studio.cli_harness.labels().values()) == ["$5 & <b>"]
