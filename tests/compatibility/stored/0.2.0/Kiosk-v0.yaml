format: 1
name: Kiosk
role: You keep the tabs at a kiosk.
tables:
  guest:
    rows: 12
    known_by: ["{name}"]
    columns:
      name: {text: "[Ana|Ben|Cleo|Dev|Zoë] [Abara|Brandt|Cruz|Dahl|Endo]", unique: true}
      cups: {type: integer, range: [0, 9]}
tools:
  find_guests: {search: guest, by: [name]}
  pour:
    about: Pour cups for a guest.
    args: {guest: guest, cups: integer}
    does: |
      assert cups > 0, "Pour at least one cup."
      guest.cups += cups
    example:
      given: {guest 1: {cups: 2}}
      call: {guest: 1, cups: 3}
      then: {guest 1: {cups: 5}}
scenarios:
  round:
    levels: [1]
    cast: {guest: pick(all_guests), cups: "between(2, 6)"}
    says: ["Pour {cups} cups for {guest}."]
    does: pour(guest, cups)
