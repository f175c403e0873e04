import re

import pytest

from showhand.adapters.text.languages import messages
from tests.http.serving import refusal


@pytest.mark.parametrize("path", ["/", "/table/abc", "/watch/abc", "/replay/abc", "/docs"])
def test_a_page_has_a_strict_policy_and_all_its_parts_come_from_this_server(server, path):
    page = server.http.get(path)
    assert page.headers["content-type"] == "text/html; charset=utf-8"
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy and not re.search(r"unsafe|\*|https?:", policy)
    parts = re.findall(r'<(?:script|link)[^>]* (?:src|href)="(?!data:)([^"]+)"', page.text)
    assert parts and all(re.match(r"/\w", part) for part in parts)
    assert all(server.http.get(part).is_success for part in parts)


def test_a_file_is_compressed_on_request_and_not_sent_twice(server):
    path = "/static/replay/hash.js"
    zipped, plain = server.http.get(path), server.http.get(path, headers={"Accept-Encoding": ""})
    assert (zipped.headers["content-encoding"], zipped.content) == ("gzip", plain.content)
    assert plain.headers["content-type"].startswith("text/javascript")
    assert "content-encoding" not in plain.headers
    assert (
        server.http.get(path, headers={"If-None-Match": plain.headers["etag"]}).status_code == 304
    )


@pytest.mark.parametrize("name", ["..%2Fapp.py", "%2e%2e/%2e%2e/config.py", "%00", "replay"])
def test_nothing_but_the_pages_files_is_served(server, name):
    assert refusal(server.http.get(f"/static/{name}")) == (404, "not_found")


def test_an_unknown_address_gets_the_page_unless_it_is_the_apis(server):
    lost = server.http.get("/no/such/page")
    assert (lost.status_code, lost.text) == (404, server.http.get("/").text)
    assert refusal(server.http.get("/v1/no/such/route")) == (404, "not_found")


def test_the_page_gets_its_words_and_the_time_that_deadlines_go_by(server, ann):
    assert ann.get("/v1/messages/zh-Hant") == messages("zh-Hant")
    answer = ann.send("POST", "/v1/tables")
    opened = ann.view(answer.json()["hand"])["opened_at"]
    assert abs(float(answer.headers["showhand-time"]) - opened) < 60
    assert answer.headers["cache-control"] == "no-store"
