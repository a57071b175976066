"""A storage without a browser, for the build and the tests."""


class MemoryStorage:
    def __init__(self, quota: int = 5_000_000) -> None:
        self.values: dict[str, str] = {}
        self.quota = quota

    def get(self, key: str) -> str | None:
        return self.values.get(key)

    def set(self, key: str, text: str) -> bool:
        others = sum(len(value) for name, value in self.values.items() if name != key)
        fits = others + len(text) <= self.quota
        if fits:
            self.values[key] = text
        return fits

    def remove(self, key: str) -> None:
        self.values.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.values)

    def blocked(self) -> bool:
        return self.quota == 0
