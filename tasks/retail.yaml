description: An online department store, with a client to ask and a faulty API.
world: retail
