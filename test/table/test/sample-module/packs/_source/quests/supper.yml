_id: sampleQuestSuppr
name: Supper
journal:
  - _id: sampleQuestNotes
    name: Notes
    pages:
      - _id: sampleQuestPage1
        name: The kitchen
        text: { content: "<p>@UUID[Macro.sampleQuestMacro]{Ring} and @UUID[RollTable.sampleQuestTable]{order}.</p>" }
macros:
  - { _id: sampleQuestMacro, name: Bell, type: script, command: ui.notifications.info("Ding") }
tables:
  - _id: sampleQuestTable
    name: Menu
    formula: 1d2
    results: [{ _id: sampleQuestSoup1, name: Soup, range: [1, 2] }]
