import base64
import io
from statistics import fmean

import numpy as np
import pytest
from PIL import Image

from leadline.demo.digits import FAULTY_SCANNER, Digits


@pytest.fixture(scope="module")
def digits():
    return Digits(np.random.default_rng(0))


def model_error_prob(scans):
    return fmean(1 - max(scan.message["scores"].values()) for scan in scans)


def test_the_drift_raises_one_scanners_error_and_leaves_the_confidence(digits):
    before, after = digits.scan(3000, faulty=False), digits.scan(3000, faulty=True)

    sound = [scan for scan in after if scan.message["features"]["scanner"] != FAULTY_SCANNER]
    assert fmean(scan.wrong for scan in before) < 0.1
    assert fmean(scan.wrong for scan in after) > 0.2
    assert fmean(scan.wrong for scan in sound) < 0.1
    assert model_error_prob(after) == pytest.approx(model_error_prob(before), abs=0.015)


def test_the_payload_is_a_picture_of_the_true_digit_and_nothing_else(digits):
    for scan in digits.scan(50, faulty=True):
        [url] = scan.message["payload"].values()
        scores = scan.message["scores"]
        picture = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))

        assert np.ptp(np.asarray(picture)) > 128
        assert scan.wrong == (max(scores, key=scores.get) != str(digits.digit_in[url]))
