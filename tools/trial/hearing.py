"""Finding a clip in what SDL's disk driver wrote."""

from pathlib import Path

import numpy as np
import soundfile
from scipy.signal import correlate, resample_poly

RATE = 24000  # the game's, in 16-bit stereo
HEARD = 0.9


def likeness(clip: Path, output: Path) -> float:
    """The whole clip's best correlation with any stretch of the output: 1 if it is there alone, at any volume."""
    samples, rate = soundfile.read(clip, always_2d=True)
    wanted = resample_poly(samples.mean(axis=1), RATE, rate)
    raw = output.read_bytes() if output.exists() else b""
    played = np.frombuffer(raw, "<i2", len(raw) // 4 * 2).reshape(-1, 2).mean(axis=1)
    if len(played) < len(wanted):
        return 0.0
    energy = np.concatenate(([0], np.cumsum(played**2)))
    stretches = np.maximum(energy[len(wanted) :] - energy[: -len(wanted)], 1)
    return float(np.max(correlate(played, wanted, "valid") / np.sqrt(stretches * np.sum(wanted**2))))
