"""Do the thinking for `workers/think.js`."""

import pickle
from typing import Any


def think(job: Any, has_extras: bool) -> bytes | None:
    """Give a job's pickled result or error, or None if it must wait for NumPy to load."""
    try:
        work, arguments = pickle.loads(job.to_bytes())
        return pickle.dumps(work(*arguments))
    except Exception as error:
        return None if isinstance(error, ImportError) and not has_extras else pickle.dumps(error)
