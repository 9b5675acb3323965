"""How long a check takes: the first, which makes the cases, and each one after."""

import time

from support.solutions import SOLUTIONS, function_in

import domino_widgets as dw


def milliseconds(name, function):
    start = time.process_time()
    dw.Exercise(name).check(function)._repr_html_()
    return (time.process_time() - start) * 1000


def main():
    for name, (source, (old, new, _), *_) in SOLUTIONS.items():
        right, wrong = function_in(source), function_in(source.replace(old, new))
        first, later = milliseconds(name, wrong), milliseconds(name, right)
        print(f"{name:24} first, and wrong: {first:4.0f} ms; later, and right: {later:4.0f} ms")
