types:
  Sheet:
    samples:
      - {id: 1, topic: maps, tray: in, title: Coast, body: Cliffs, pages: 3, pin: 1234}

operations:
  Sheet.update: {changes: pages}
  Sheet.ofTopic: {items: 1}

roles:
  staff: [Sheet.ofTopic, Sheet.inTray]
  guest: [Sheet.get, Sheet.ofTopic, Sheet.inTray]
