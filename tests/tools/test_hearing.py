import numpy as np
import soundfile
from scipy.signal import resample_poly

from game.language.speech import VOICE
from tools.trial.hearing import HEARD, RATE, likeness


def test_a_clip_is_heard_over_quiet_noise_only_if_it_was_played_whole(tmp_path):
    played, other = sorted((VOICE / "en").glob("*.ogg"))[:2]
    samples, rate = soundfile.read(played)
    samples = resample_poly(samples, RATE, rate)

    def output(voice):
        sound = np.concatenate((np.zeros(RATE), voice * 12000, np.zeros(20 * RATE)))
        sound += np.random.default_rng(1).normal(0, 40, len(sound))
        sound.repeat(2).astype("<i2").tofile(tmp_path / "sound.raw")
        return tmp_path / "sound.raw"

    assert likeness(played, tmp_path / "sound.raw") == 0
    assert likeness(played, output(samples)) > HEARD > likeness(other, output(samples))
    assert likeness(played, output(samples[: len(samples) // 3])) < HEARD
