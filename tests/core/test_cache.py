import asyncio

from hayya.club.core.cache import Cache
from hayya.club.core.pubsub import PubSub


class Source:
    """Each read returns the version at its start, once the test releases it."""

    def __init__(self, capacity=10):
        self.version, self.reads, self.released = 0, 0, asyncio.Event()
        self.pubsub = PubSub()
        self.cache = Cache(self.pubsub, "thing", self.load, lambda value: value[0], capacity)

    async def load(self, key):
        self.reads, version = self.reads + 1, self.version
        await self.released.wait()
        return key, version

    async def start(self, key):
        task = asyncio.create_task(self.cache.get(key))
        for _ in range(3):
            await asyncio.sleep(0)
        return task


def test_callers_share_a_read_unless_it_was_invalidated_before_they_came():
    async def main():
        source = Source()
        early = [await source.start("a") for _ in range(3)]
        source.version = 1
        source.pubsub.dispatch("thing a")
        late = await source.start("a")
        source.released.set()
        assert await asyncio.gather(*early, late) == [("a", 0)] * 3 + [("a", 1)]
        assert (await source.cache.get("a"), source.reads) == (("a", 1), 2)

    asyncio.run(main())


def test_a_topic_drops_only_its_subject_and_the_oldest_value_makes_room():
    async def main():
        source = Source(capacity=2)
        source.released.set()

        async def versions(keys):
            return [(await source.cache.get(key))[1] for key in keys]

        await versions("ab")
        source.version = 1
        source.pubsub.dispatch("thing b")
        assert await versions("abca") == [0, 1, 1, 1]
        source.version = 2
        source.pubsub.dispatch_all()
        assert await versions("ca") == [2, 2]

    asyncio.run(main())
