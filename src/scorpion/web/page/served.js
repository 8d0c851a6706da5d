// Calls go to the server of `scorpion web`.

const connections = new Map();

defineTable({
  async call(request) {
    // A cancel can overtake its call, but the server also ends a search whose connection closes.
    if (request.method === "cancel") connections.get(request.params.id)?.abort();
    const connection = new AbortController();
    connections.set(request.id, connection);
    try {
      const { signal } = connection;
      const response = await fetch("rpc", {
        method: "POST",
        body: JSON.stringify(request),
        signal,
      });
      return await response.json();
    } finally {
      connections.delete(request.id);
    }
  },
});
