"""Reads what the studio has stored in the browser."""

ALL_THAT_IS_STORED = """async () => {
    const settled = request => new Promise(done => { request.onsuccess = () => done(request.result) });
    const texts = [JSON.stringify([localStorage, sessionStorage, document.cookie, location.href])];
    for (const {name} of await indexedDB.databases()) {
        const database = await settled(indexedDB.open(name));
        for (const store of database.objectStoreNames) {
            for (const value of await settled(database.transaction(store).objectStore(store).getAll())) {
                texts.push(value instanceof ArrayBuffer ? new TextDecoder().decode(value) : JSON.stringify(value));
            }
        }
    }
    return texts.join("\\n");
}"""


def stored_after(studio, title):
    """Writes keep their order, so all that came before this title is stored too."""
    studio.page.get_by_label("Title", exact=True).fill(title)
    studio.wait()
    for _ in range(600):
        if title in (stored := studio.page.evaluate(ALL_THAT_IS_STORED)):
            return stored
        studio.page.wait_for_timeout(100)
    raise AssertionError("The edit was never stored.")
