"""The pages in Chromium, driven over WebDriver on loopback."""

import json
import os
import re
import shutil
import subprocess
import urllib.request

from support import ROOT, Case, needs

LEFT, HOME = "\ue012", "\ue011"


@needs(shutil.which("chromedriver"), "chromium-driver")
class Pages(Case):
    def setUp(self):
        super().setUp()
        driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
        for cleanup in (driver.stdout.close, driver.wait, driver.terminate):
            self.addCleanup(cleanup)
        port = next(m[1] for line in driver.stdout if (m := re.search(r"successfully on port (\d+)", line)))
        self.url = f"http://127.0.0.1:{port}/session"
        flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync".split()
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        self.url += "/" + self.call("", {"capabilities": {"alwaysMatch": {"goog:chromeOptions": {"args": flags}}}})["sessionId"]
        self.addCleanup(self.call, "", None, "DELETE")

    def call(self, path, body, method="POST"):
        request = urllib.request.Request(self.url + path, json.dumps(body).encode() if body else None, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.load(reply)["value"]

    def value(self, expression):
        return self.call("/execute/sync", {"script": "return " + expression, "args": []})

    def open(self, name):
        self.assertNotRegex((self.dir / name).read_text(), r"src=|href=|url\(")
        self.call("/url", {"url": (self.dir / name).as_uri()})

    def press(self, key):
        actions = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.call("/actions", {"actions": [{"type": "key", "id": "keys", "actions": actions}]})

    def test_the_slider_works_from_the_keyboard(self):
        path = self.write("<i>.in", (ROOT / "corpus/snake/regressions/beyond-32-bits.in").read_bytes())
        self.cc("explain", "snake", path, "--html", "page.html")
        self.open("page.html")
        self.assertEqual(self.value("document.querySelector('h1').textContent"), "snake: <i>.in")
        caption = "document.querySelector('figcaption').textContent"
        shown = "[...document.querySelectorAll('[data-from]')].filter(e => e.style.display != 'none').length"
        self.assertIn("Run 15", self.value(caption))
        self.press(LEFT)
        self.assertIn("Run 14", self.value(caption))
        self.press(HOME)
        self.assertEqual((self.value(caption)[:6], self.value(shown)), ("Run 1:", 2))

    def test_a_report_has_the_finding_its_picture_and_charts(self):
        self.cc("report", ROOT / "tests/fixtures/format-1/campaign", "--dir", "merged", code=1)
        self.open("merged/report.html")
        self.assertIn("1 finding", self.value("document.querySelector('.verdict').textContent"))
        for picture in (".story svg", ".chart svg polyline"):
            self.assertGreater(self.value(f"document.querySelector('{picture}').getBoundingClientRect().width"), 100)

    def test_slow_plots_the_time_and_marks_the_hot_line(self):
        self.write("a.py", "n = int(input())\nfor i in range(n):\n    x = sum(range(i))  # </td><i>\n")
        self.cc("slow", "a.py", "--statement", self.write("problem.txt", "n\n\n1 <= n <= 3000\n"), "--time", "0.5s", "--html", "page.html")
        self.open("page.html")
        self.assertEqual(self.value("document.querySelector('.source .hot:last-child td:last-child').textContent"), "    x = sum(range(i))  # </td><i>")
        self.assertGreater(self.value("document.querySelector('.chart svg polyline').getBoundingClientRect().height"), 30)
        sizes = self.value("[...document.querySelectorAll('.chart [text-anchor=middle]')].map(e => e.getBoundingClientRect().toJSON())")
        self.assertGreater(len(sizes), 1)
        self.assertTrue(all(a["right"] + 20 < b["left"] for a, b in zip(sizes, sizes[1:])), sizes)

    def test_suite_has_its_grid_and_the_survivors_in_the_source(self):
        self.cc("report", ROOT / "tests/fixtures/format-1/suite", "--dir", "merged", code=1)
        self.open("merged/suite.html")
        self.assertIn("data/sample/1.in: WA", self.value("document.querySelector('.grid .failed').title"))
        self.assertEqual(self.value("[...document.querySelectorAll('.source .weak td:last-child')].at(-1).textContent"), "    a = a[1:]  # </td><i>")
        self.assertIn("is dropped", self.value("[...document.querySelectorAll('.source .survivor')].map(row => row.textContent).join()"))
