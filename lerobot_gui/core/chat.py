"""A chat completion from a model at an OpenAI-compatible address."""

import os
import re
from typing import Any

from lerobot_gui.core.errors import InputError

KEY_VARIABLE = "LEROBOT_GUI_LLM_KEY"  # not OPENAI_API_KEY, which any other address should never be sent
THOUGHT = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*\Z", re.DOTALL)
OPTIONAL = {"max_tokens": "max_completion_tokens", "temperature": None, "seed": None}
"""Settings that a reasoning model may reject, and what it takes in their place."""


def complete(url: str, request: dict[str, Any]) -> str:
    """The final answer, without the thought before it. It is empty if there is none, or it was cut off."""
    import openai

    with openai.OpenAI(base_url=url, api_key="unused", timeout=300, max_retries=5) as client:
        # The client fills its headers from OPENAI_* variables, which are not meant for this address either.
        headers: dict[str, Any] = dict.fromkeys(client.default_headers, openai.omit)
        key = os.environ.get(KEY_VARIABLE)
        headers |= {
            "Content-Type": "application/json",
            "Authorization": f"Bearer {key}" if key else openai.omit,
        }
        try:
            choice = client.chat.completions.create(**request, extra_headers=headers).choices[0]
            whole = choice.finish_reason != "length"
            return THOUGHT.sub("", choice.message.content or "").strip() * whole
        except openai.APIStatusError as error:
            for name in OPTIONAL:
                if error.status_code == 400 and name in request and name in error.response.text:
                    renamed = {OPTIONAL[key] if key == name else key: each for key, each in request.items()}
                    return complete(url, {key: each for key, each in renamed.items() if key})
            raise InputError(
                f"The language model answered {error.status_code}: {error.response.text[:300]}"
            ) from None
        except openai.APIConnectionError as error:
            raise InputError(f"Cannot reach the language model at --llm_url: {error.__cause__}") from None
        except (ValueError, LookupError, TypeError, AttributeError):
            raise InputError("--llm_url did not answer with a chat completion.") from None
