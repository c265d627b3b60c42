"""A chat completion from a model at an OpenAI-compatible address."""

import os
from typing import Any

import requests
from requests.adapters import HTTPAdapter, Retry

from lerobot_gui.errors import InputError

KEY_VARIABLE = "LEROBOT_GUI_LLM_KEY"  # not OPENAI_API_KEY, which any other address should never be sent
TIMEOUT = 300  # s
WHEN_BUSY = Retry(
    6,
    connect=0,
    read=0,
    status_forcelist=(429, 502, 503),
    allowed_methods=None,
    backoff_factor=1,
    raise_on_status=False,
)


def complete(url: str, request: dict[str, Any]) -> str:
    """The text of the answer."""
    key = os.environ.get(KEY_VARIABLE)
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    try:
        with requests.Session() as session:
            for scheme in ("http://", "https://"):
                session.mount(scheme, HTTPAdapter(max_retries=WHEN_BUSY))
            response = session.post(
                f"{url.rstrip('/')}/chat/completions", json=request, headers=headers, timeout=TIMEOUT
            )
    except requests.RequestException as error:
        raise InputError(f"Cannot reach the language model at --llm_url: {error}") from None
    if not response.ok:
        raise InputError(f"The language model answered {response.status_code}: {response.text[:300]}")
    try:
        return str(response.json()["choices"][0]["message"]["content"])
    except (ValueError, LookupError, TypeError):
        raise InputError(
            f"--llm_url did not answer with a chat completion, but: {response.text[:300]}"
        ) from None
