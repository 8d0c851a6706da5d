// Calls go to the server of `scorpion web`.

defineTable({
  async call(request) {
    const response = await fetch("rpc", { method: "POST", body: JSON.stringify(request) });
    return response.json();
  },
});
