"""Fingers on a touch screen. They keep a clock of their own, so a slow machine turns no tap into a long press."""

import time

import numpy as np

PHONE = {"size": (390, 664), "has_touch": True, "is_mobile": True}
SECONDS_A_MOVE = 0.02


class Fingers:
    def __init__(self, page):
        self.page, self.screen = page, page.context.new_cdp_session(page)
        self.points, self.clock = {}, time.time()

    def wait(self, seconds):
        self.clock += seconds

    def put(self, finger, point):
        self.points[finger] = point
        self._send("touchStart", self.points)

    def move(self, points):
        """By the number of each finger that moves."""
        self.points |= points
        self._send("touchMove", self.points)

    def lift(self, finger):
        self._send("touchEnd", {finger: self.points.pop(finger)})

    def stroke(self, points, finger=0):
        first, *others = points
        self.put(finger, first)
        for point in others:
            self.move({finger: point})
        self.lift(finger)

    def tap(self, point, finger=0):
        self.stroke([point], finger)

    def pinch(self, one, other, factor):
        """About the middle between the two fingers."""
        ends = np.array([one, other], float)
        self.put(0, one)
        self.put(1, other)
        for spread in np.linspace(1, factor, 7)[1:]:
            self.move(dict(enumerate(ends.mean(0) + (ends - ends.mean(0)) * spread)))
        self.lift(0)
        self.lift(1)

    def _send(self, kind, points):
        self.wait(SECONDS_A_MOVE)
        touches = [{"id": finger, "x": float(x), "y": float(y)} for finger, (x, y) in points.items()]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, "timestamp": self.clock})
