# Written by `envsuite import`. Edit it freely, then run `envsuite check` on this folder.
# The policy and procedures are made up to suit the data: replace them with your own.
format: 1
name: Nursery
title: the Nursery records
role: You look after the Nursery records, and colleagues send you questions and changes. Copy quoted text
  exactly. In a new record, fill in only what you are given.
data: data.sqlite
derive: true

tables:
  plant:
    plural: plants
    key: id
    known_by:
      - the plant "{name}"
    columns:
      name: text
      stock: integer

tools:
  get_plant: {get: plant}
  search_plants:
    search: plant
    by: [name, stock]
    sort: [stock]
  update_plant:
    about: Change details of a plant. What is left out stays as it is.
    args:
      plant: plant
      name: {type: plant.name, optional: true}
      stock: {type: plant.stock, optional: true}
    does: |-
      assert not stock < 0, 'stock cannot be negative.'
      update(plant, name=name or plant.name, stock=stock or plant.stock)
    example:
      - given: {plant 1: {name: Old, stock: 2}}
        call: {plant: 1, name: New}
        then: {plant 1: {name: New}}
      - given: {plant 1: {name: Old, stock: 2}}
        call: {plant: 1, stock: 3}
        then: {plant 1: {stock: 3}}
  create_plant:
    about: Add a plant.
    args:
      name: plant.name
      stock: plant.stock
    does: |-
      assert not stock < 0, 'stock cannot be negative.'
      return create("plant", name=name, stock=stock)
    example:
      call: {name: New, stock: 3}
      then: {plant 1: {name: New, stock: 3}}
  delete_plant:
    about: Delete a plant.
    args:
      plant: plant
    does: delete(plant)
    example:
      given: {plant 1: {}}
      call: {plant: 1}
      then: {plant 1: deleted}

invariants:
  - says: No plant has a negative stock.
    each: plant
    holds: not stock < 0
