"""The built-in proxy: a language model behind an OpenAI-compatible chat API."""
