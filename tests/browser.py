"""Drives a headless Chromium over its debugging pipe."""

import json
import os
import shutil
import subprocess
import time

FLAGS = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"
PROGRAM = shutil.which("chromium") or shutil.which("google-chrome")


class Browser:
    def __init__(self, profile):
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
        words = [PROGRAM, *FLAGS.split(), *sandbox, "--remote-debugging-pipe", f"--user-data-dir={profile}"]
        # Chromium reads commands from descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", *words],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.unread, self.session = b"", {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)

    def call(self, method, **params):
        self.process.stdin.write(
            json.dumps({"id": 1, "method": method, "params": params, **self.session}).encode() + b"\0"
        )
        self.process.stdin.flush()
        while True:
            while b"\0" not in self.unread:
                chunk = self.process.stdout.read1()
                assert chunk, "the browser has ended"
                self.unread += chunk
            message, self.unread = self.unread.split(b"\0", 1)
            if "id" in json.loads(message):
                return json.loads(message)["result"]

    def value(self, expression):
        return self.call("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def wait_for(self, text):
        deadline = time.monotonic() + 60
        while text not in (shown := self.value("document.body?.innerText") or ""):
            assert time.monotonic() < deadline, shown
            time.sleep(0.02)
        return shown

    def open(self, url, text):
        self.call("Page.navigate", url=url)
        return self.wait_for(text)

    def press(self, key):
        code, text = {"Tab": (9, ""), "Enter": (13, "\r")}.get(key, (0, key))
        for kind in "keyDown", "keyUp":
            self.call("Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code, text=text)

    def tab_to(self, condition):
        for _ in range(50):
            self.press("Tab")
            if self.value(f"document.activeElement.{condition}"):
                return
        raise AssertionError(f"the keyboard does not reach {condition}")

    def close(self):
        self.session = {}
        self.call("Browser.close")
        self.process.communicate()
