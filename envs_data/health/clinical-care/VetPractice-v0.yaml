# Model-written. All people and records are made up, and the doses are not clinical advice.
format: 1
name: VetPractice
title: the veterinary practice system
handbook: practice_manual
role: >
  You work at the desk of a small-animal veterinary practice with boarding kennels. Weights are in kg and doses in mg.
  A vaccine is overdue when its due date is before today. Requests come from the vets, nurses and receptionists.

tables:
  client:
    ids: 3001
    rows: 55
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{first_name} {last_name}", unique: true}
      phone: phone
      wellness_plan: {chance: 0.35}
      balance: {type: money, computed: "sum(c.amount for c in charges if not c.paid)"}
  animal:
    ids: 12001
    rows: {per: client, count: [1, 4]}
    unique: [[client, name]]
    samples:
      - {species: dog, breed: Labrador, typical: 31}
      - {species: dog, breed: Beagle, typical: 12}
      - {species: dog, breed: Border Collie, typical: 18}
      - {species: dog, breed: Dachshund, typical: 8}
      - {species: dog, breed: German Shepherd, typical: 35}
      - {species: dog, breed: Boxer, typical: 28}
      - {species: cat, breed: Domestic Shorthair, typical: 4}
      - {species: cat, breed: Maine Coon, typical: 7}
      - {species: cat, breed: Siamese, typical: 4}
    known_by: ["{client}'s {species} {name}", "{client}'s {breed} {name}"]
    again: "{name}"
    columns:
      client: {ref: client}
      name: {text: "[Biscuit|Luna|Milo|Pepper|Otis|Hazel|Ziggy|Nala|Bruno|Maple|Tofu|Juno|Gus|Olive|Rocket|Pickle|Mabel|Scout|Waffles|Cleo|Moose|Poppy|Bandit|Mochi]"}
      species: {one_of: [dog, cat]}
      breed: text
      typical: {type: integer, hidden: true}
      weight_kg: {type: number, is: "round(typical * between(85, 120) / 10) / 10"}
      born_on: {type: date, range: [-4800, -500]}
      kidney_disease: {chance: 0.15}
      last_exam_on: {type: date, range: [-460, -10]}
      status: {one_of: {active: 1, deceased: 0}}
  vaccine:
    rows:
      - {name: canine rabies, species: dog, months: 36}
      - {name: DHPP, species: dog, months: 36}
      - {name: Bordetella, species: dog, months: 12}
      - {name: feline rabies, species: cat, months: 12}
      - {name: FVRCP, species: cat, months: 36}
      - {name: FeLV, species: cat, months: 12}
    known_by: ["{name}"]
    columns:
      name: text
      species: {one_of: [dog, cat]}
      months: integer
      price: {type: money, range: [24, 48], step: 2}
  immunization:
    rows: {per: animal, count: [3, 3]}
    columns:
      animal: {ref: animal}
      place: {type: integer, hidden: true, is: "len(i for i in animal.immunizations if i.id < id)"}
      vaccine: {ref: vaccine, is: "first(v for v in all_vaccines if v.id == place + (1 if animal.species == 'dog' else 4))"}
      vaccine_name: {computed: vaccine.name}
      due_on: {type: date, is: "today - between(1, 90) if chance(0.3) else today + between(1, 300)"}
      reminders_on: {type: boolean, is: "True"}
  drug:
    rows:
      - {name: carprofen, species: dog, mg_per_kg: 2.2, tablet_mg: 25, doses_a_day: 2, nsaid: true}
      - {name: cephalexin, species: dog, mg_per_kg: 22, tablet_mg: 250, doses_a_day: 2}
      - {name: firocoxib, species: dog, mg_per_kg: 5, tablet_mg: 57, doses_a_day: 1, nsaid: true}
      - {name: trazodone, species: dog, mg_per_kg: 5, tablet_mg: 50, doses_a_day: 2}
      - {name: robenacoxib, species: cat, mg_per_kg: 1, tablet_mg: 6, doses_a_day: 1, nsaid: true}
      - {name: marbofloxacin, species: cat, mg_per_kg: 2.75, tablet_mg: 25, doses_a_day: 1}
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      species: {one_of: [dog, cat]}
      mg_per_kg: number
      tablet_mg: integer
      doses_a_day: integer
      nsaid: boolean
      tablet_price: {type: money, range: [0.6, 3.4], step: 0.2}
  prescription:
    columns:
      animal: {ref: animal}
      drug: {ref: drug}
      tablets: number
  service:
    rows:
      - {name: dental cleaning, base: 260, per_kg: 4}
      - {name: lump removal, base: 340, per_kg: 5}
      - {name: sedated x-ray series, base: 190, per_kg: 3}
      - {name: pre-anesthetic blood panel, base: 95, per_kg: 0}
      - {name: IV fluids, base: 55, per_kg: 1}
    known_by: ["{name}"]
    columns:
      name: text
      base: money
      per_kg: money
  estimate:
    ids: 801
    columns:
      animal: {ref: animal}
      total: {type: money, computed: "sum(l.amount for l in lines)"}
      status: {one_of: [draft, sent]}
  line:
    columns:
      estimate: {ref: estimate}
      service: {ref: service}
      amount: money
  keeper:
    rows: 8
    known_by: ["{name}"]
    columns:
      name: {text: "{first_name}", unique: true}
  block:
    noun: kennel block
    rows: {per: keeper, count: [1, 1]}
    samples: [{name: Meadow}, {name: Orchard}, {name: Paddock}, {name: Courtyard}, {name: Barn}, {name: Garden}, {name: Brook}, {name: Copse}]
    known_by: ["{keeper}'s kennel block", "{keeper}'s block"]
    columns:
      name: text
      keeper: {ref: keeper}
  boarding:
    noun: boarding stay
    ids: 5501
    rows: {per: animal, count: [1, 1], where: client.id % 8 > 0}
    known_by: ["the boarding stay for {animal}"]
    columns:
      animal: {ref: animal}
      client: {ref: client, is: animal.client}
      block: {ref: block}
      arrives_on: {type: date, is: "today + (client.id * 7) % 11 - 5"}
      leaves_on: {type: date, is: "today if arrives_on < today else arrives_on + 2 + client.id % 6"}
      nightly_rate: {type: money, is: "26 if animal.species == 'cat' else 48 if animal.weight_kg > 20 else 38"}
      status: {one_of: [reserved, confirmed, on_hold, in_kennel, collected, cancelled], is: "'in_kennel' if arrives_on < today else 'reserved'"}
  charge:
    rows: {per: client, count: [0, 3]}
    columns:
      client: {ref: client}
      item: {one_of: {consultation: 3, lab_work: 1, medication: 2, vaccine: 0, boarding: 0}}
      amount: {type: money, range: [35, 190], step: 5}
      posted_on: {type: date, range: [-80, -1]}
      paid: {chance: 0.4}
  callback:
    columns:
      animal: {ref: animal}
      reason: {one_of: [book_exam, book_boosters, condolence]}

routines:
  bill:
    takes: {client: client, item: charge.item, amount: money}
    does: create("charge", client=client, item=item, amount=amount, posted_on=today, paid=False)

tools:
  clientsFind: {search: client, by: [name, phone], shows: [name, phone]}
  clientsGet: {get: client, with: [animals]}
  animalsFind: {search: animal, by: [name, client, species], shows: [name, client, species, breed]}
  animalsGet: {get: animal, with: [immunizations]}
  formularySearch: {search: drug, by: [name, species]}
  servicesList: {search: service}
  keepersList: {search: keeper, by: [name]}
  blocksList: {search: block, by: [name, keeper]}
  boardingList: {search: boarding, by: [block, animal, client, status, arrives_on, leaves_on], page_size: 15}
  chargesList: {search: charge, by: [client, paid, posted_on]}
  animalsWeigh:
    about: Record a new weight.
    args: {animal: animal, weight_kg: number}
    does: |
      assert weight_kg > 0, "A weight must be above zero."
      animal.weight_kg = weight_kg
    example: {given: {animal 1: {weight_kg: 10}}, call: {animal: 1, weight_kg: 11.5}, then: {animal 1: {weight_kg: 11.5}}}
  vaccinesGive:
    about: Record a booster as given today. It resets the due date and bills the client, unless they are on the wellness plan.
    args: {immunization: immunization}
    does: |
      assert immunization.animal.status == 'active', "This animal has died."
      immunization.due_on = add_months(today, immunization.vaccine.months)
      if not immunization.animal.client.wellness_plan:
          bill(immunization.animal.client, 'vaccine', immunization.vaccine.price)
    example:
      given: {client 1: {wellness_plan: false}, animal 1: {client: 1, status: active}, vaccine 1: {months: 12, price: 30}, immunization 1: {animal: 1, vaccine: 1}}
      call: {immunization: 1}
      then: {immunization 1: {due_on: 2026-03-10}, charge 1: {client: 1, item: vaccine, amount: 30, posted_on: 2025-03-10}}
  drugsDispense:
    about: Dispense and bill a course. Each dose comes from the recorded weight and the formulary, rounded up to half a tablet.
    args: {animal: animal, drug: drug, days: {type: integer, range: [1, 60]}}
    does: |
      assert drug.species == animal.species, "This drug is for another species."
      tablets = ceil(2 * animal.weight_kg * drug.mg_per_kg / drug.tablet_mg) * drug.doses_a_day * days / 2
      create("prescription", animal=animal, drug=drug, tablets=tablets)
      bill(animal.client, 'medication', drug.tablet_price * tablets)
      return {'tablets': tablets, 'price': drug.tablet_price * tablets}
    example:
      given: {client 1: {}, animal 1: {client: 1, species: dog, weight_kg: 14}, drug 1: {species: dog, mg_per_kg: 5, tablet_mg: 50, doses_a_day: 2, tablet_price: 1}}
      call: {animal: 1, drug: 1, days: 5}
      then: {prescription 1: {animal: 1, drug: 1, tablets: 15}, charge 1: {client: 1, item: medication, amount: 15, posted_on: 2025-03-10}}
  estimatesCreate:
    about: Start an empty draft estimate.
    args: {animal: animal}
    does: return create("estimate", animal=animal, status='draft')
    example: {given: {animal 1: {}}, call: {animal: 1}, then: {estimate 1: {animal: 1, status: draft}}}
  estimatesAddLine:
    about: Add a service to a draft, priced by the animal's recorded weight.
    args: {estimate: estimate, service: service}
    does: |
      assert estimate.status == 'draft', "This estimate has been sent."
      return create("line", estimate=estimate, service=service, amount=service.base + service.per_kg * estimate.animal.weight_kg)
    example:
      given: {animal 1: {weight_kg: 10}, estimate 1: {animal: 1, status: draft}, service 1: {base: 260, per_kg: 4}}
      call: {estimate: 1, service: 1}
      then: {line 1: {estimate: 1, service: 1, amount: 300}}
  estimatesSend:
    about: Send an estimate to the owner.
    args: {estimate: estimate}
    does: estimate.status = 'sent'
    example: {given: {estimate 1: {status: draft}}, call: {estimate: 1}, then: {estimate 1: {status: sent}}}
  boardingSetStatus:
    about: Confirm, hold or cancel a stay that has not begun.
    args: {boarding: boarding, status: {one_of: [confirmed, on_hold, cancelled]}}
    does: |
      assert boarding.status in ('reserved', 'confirmed', 'on_hold'), f"This stay is {boarding.status}."
      boarding.status = status
    example: {given: {boarding 1: {status: reserved}}, call: {boarding: 1, status: on_hold}, then: {boarding 1: {status: on_hold}}}
  boardingCheckOut:
    about: Send a boarder home today, and bill the nights stayed.
    args: {boarding: boarding}
    does: |
      assert boarding.status == 'in_kennel', "This animal is not in the kennels."
      update(boarding, status='collected', leaves_on=today)
      bill(boarding.client, 'boarding', boarding.nightly_rate * (today - boarding.arrives_on))
    example:
      given: {client 1: {}, boarding 1: {client: 1, status: in_kennel, arrives_on: 2025-03-07, leaves_on: 2025-03-10, nightly_rate: 38}}
      call: {boarding: 1}
      then: {boarding 1: {status: collected}, charge 1: {client: 1, item: boarding, amount: 114, posted_on: 2025-03-10}}
  callbacksAdd:
    about: Ask reception to phone an animal's owner.
    args: {animal: animal, reason: callback.reason}
    does: return create("callback", animal=animal, reason=reason)
    example: {given: {animal 1: {}}, call: {animal: 1, reason: book_exam}, then: {callback 1: {animal: 1, reason: book_exam}}}
  animalsMarkDeceased:
    about: Record a death, and switch off the animal's vaccine reminders.
    args: {animal: animal}
    does: |
      animal.status = 'deceased'
      for shot in animal.immunizations:
          shot.reminders_on = False
    example:
      given: {animal 1: {status: active}, immunization 1: {animal: 1, reminders_on: true}}
      call: {animal: 1}
      then: {animal 1: {status: deceased}, immunization 1: {reminders_on: false}}

policy:
  no-nsaids-with-kidney-disease:
    says: Do not dispense an NSAID for an animal with kidney disease.
    forbids: {drugsDispense: drug.nsaid and animal.kidney_disease}
  no-boarding-in-arrears:
    says: Do not confirm a boarding stay for a client whose balance is over $250.
    forbids: {boardingSetStatus: status == 'confirmed' and boarding.client.balance > 250}

procedures:
  quoting:
    title: Estimates for anesthesia
    takes: {animal: animal, service: service}
    text: >
      Make one estimate with the service asked for. Add the pre-anesthetic blood panel if the animal was born
      seven years ago or earlier, or has kidney disease. Add IV fluids if it has kidney disease or weighs under 10 kg.
      Send the estimate. If its last exam was more than 180 days ago, add a callback to book an exam.
    does: |
      quote = estimatesCreate(animal)
      estimatesAddLine(quote, service)
      if animal.born_on <= add_months(today, -84) or animal.kidney_disease:
          estimatesAddLine(quote, only(s for s in all_services if s.name == 'pre-anesthetic blood panel'))
      if animal.kidney_disease or animal.weight_kg < 10:
          estimatesAddLine(quote, only(s for s in all_services if s.name == 'IV fluids'))
      sent = estimatesSend(quote)
      if animal.last_exam_on < today - 180:
          callbacksAdd(animal, 'book_exam')
      return sent.total
  screening:
    title: Screening boarding arrivals
    takes: {stays: [boarding]}
    text: >
      For stays that are still reserved. If any of the animal's vaccines is due before the day it leaves, put the stay on hold and
      add a callback to book boosters; otherwise confirm the stay, or leave it reserved if policy forbids that. In every case, an animal last examined
      more than 365 days ago also gets a callback to book an exam.
    does: |
      for stay in stays:
          if any(i.due_on < stay.leaves_on for i in stay.animal.immunizations):
              boardingSetStatus(stay, 'on_hold')
              callbacksAdd(stay.animal, 'book_boosters')
          else:
              boardingSetStatus(stay, 'confirmed')
          if stay.animal.last_exam_on < today - 365:
              callbacksAdd(stay.animal, 'book_exam')
  going_home:
    title: Going-home routine for boarders
    takes: {stays: [boarding]}
    text: >
      Check each boarder out. Owners consent to boosters when they drop off, so record every overdue vaccine as given, provided that the animal was
      examined within the last 365 days (inclusive). If its exam is older, give nothing, and add a callback to book an exam whether or not a vaccine is overdue.
    does: |
      for stay in stays:
          boardingCheckOut(stay)
          if stay.animal.last_exam_on < today - 365:
              callbacksAdd(stay.animal, 'book_exam')
          else:
              for shot in [i for i in stay.animal.immunizations if i.due_on < today]:
                  vaccinesGive(shot)

scenarios:
  debtors:
    levels: [1]
    means: income
    cast:
      since: today - between(4, 14)
    says:
      - "The partners are worried about slow payers. How much is still unpaid of the charges posted on or after {since}?"
      - "For the cash forecast, what do the unpaid charges from {since} onward add up to?"
    does: return sum(c.amount for c in all_charges if not c.paid and c.posted_on >= since)
  weigh_in:
    levels: [1]
    cast:
      animal: pick(all_animals)
      weight: "round(animal.weight_kg * 10 + pick(-4, -3, -2, 2, 3, 5)) / 10"
    says:
      - "{animal} came in for a weight check and is {weight} kg. Could you record it?"
      - "The scales say {weight} kg for {animal} today. Please update the record."
    also:
      - "We also had {animal} on the scales: {weight} kg. Please record that."
      - "{animal} weighed {weight} kg today, so please update that too."
    does: animalsWeigh(animal, weight)
  course:
    levels: [2]
    cast:
      animal: pick(all_animals)
      drug: pick(d for d in all_drugs if d.species == animal.species and (d.nsaid or not animal.kidney_disease))
      weight: "round(animal.weight_kg * 10 + pick(-6, -3, 4, 7)) / 10"
      days: "3 if drug.name == 'robenacoxib' else pick(5, 7, 10, 14)"
    either: animal.kidney_disease
    says:
      - "I've just seen {animal}, who now weighs {weight} kg. Please record that, then dispense {days} days of {drug}."
      - "Can you put up a {days}-day course of {drug} for {animal}? Update the weight first: it's {weight} kg today."
    does: |
      animalsWeigh(animal, weight)
      drugsDispense(animal, drug, days)
  bereavement:
    levels: [2]
    cast:
      animal: pick(a for a in all_animals if not any(b.status == 'in_kennel' for b in a.boardings))
    either: len(animal.boardings) > 0
    says:
      - "Sad news: {animal} died at home last night. Please record it, cancel any boarding that's booked, and have reception make a condolence call."
      - "The emergency hospital tells us that {animal} didn't pull through. Could you update the record, cancel any boarding to come, and put the owner down for a condolence call?"
    does: |
      for stay in [b for b in animal.boardings if b.status == 'reserved']:
          boardingSetStatus(stay, 'cancelled')
      animalsMarkDeceased(animal)
      callbacksAdd(animal, 'condolence')
  quote:
    levels: [3]
    cast:
      animal: pick(all_animals)
      service: pick(s for s in all_services if s.per_kg > 2)
    says:
      - "{animal} [needs|is due for|is coming in for] a {service} under anesthesia. [Please send the owner an estimate|Please get an estimate out|Send the owner the usual estimate] and [tell me the total|let me know what it comes to]."
      - "[I've recommended|We discussed|The specialist advised|I'd like to schedule] a {service} for {animal} and the owner [wants the cost in writing|needs a figure for the insurer|is asking about the price]. Please [send|make up and send] an anesthesia estimate. [What's the total?|How much is it?|What does it come to?]"
      - "[Can you|Could you] send the usual anesthesia estimate for a {service} for {animal} [today|before I phone the owner|while they're still here|this morning]? [I need the total too.|Tell me the total as well.]"
    does: return quoting(animal, service)
  household_boosters:
    levels: [3]
    means: income
    cast:
      client: pick(c for c in all_clients if len(i for a in c.animals for i in a.immunizations if i.due_on < today) > 1 and not any(b.status == 'in_kennel' for b in c.boardings))
    says:
      - "I [did a house call for|have just finished with|spent the last hour with|have just seen] {client} and gave every [booster|shot|vaccine] that was overdue, for all their animals. Please [record them|enter them|put them on the records]. [What's the account balance now?|What do they owe in all afterwards?|What's the balance once they're on?]"
      - "{client} brought [the whole household|all their pets|the full menagerie] in, and we caught up on all the overdue vaccines. [Please enter those|Please put those through|Please log them] and [tell me the balance after that|give me the account balance afterwards]."
      - "All the overdue vaccines for {client}'s animals were given [this morning|at today's nurse clinic|on today's home visit|at the walk-in session]. [Please log them|Please record them], then [give me|tell me] the full balance to collect."
    does: |
      for shot in [i for a in client.animals for i in a.immunizations if i.due_on < today]:
          vaccinesGive(shot)
      return client.balance
    goes_with: [weigh_in]
  family_trip:
    levels: [3]
    cast:
      client: pick(c for c in all_clients if len(b for b in c.boardings if b.status == 'reserved') > 1)
    either: client.balance > 250
    says:
      - "{client} [is about to book flights|phoned|emailed|stopped by|left a message] and wants to know that the boarding is [all set|going ahead|in order]. [Could you screen their reservations now?|Please screen the stays they have reserved.|Can you do the pre-boarding screening early?]"
      - "Please screen {client}'s boarding reservations [ahead of the others|today|before lunch]; [they're anxious about the trip|we had to turn them away last time|they've asked twice]."
      - "{client} has boarding reserved [for a family wedding|over a work trip|while the builders are in|for a cruise], and nobody has screened the animals for it yet. [Can you do it?|Please see to it.|Please do that today.]"
    does: screening([b for b in client.boardings if b.status == 'reserved'])
  early_pickup:
    levels: [3]
    means: income
    cast:
      client: pick(c for c in all_clients if len(b for b in c.boardings if b.status == 'in_kennel') > 1)
    says:
      - "{client} is [in the waiting room|on the way|at reception|in the parking lot] to collect their boarders. Please [get them ready to go home|check them out|send them home] the usual way and [tell me the balance|give me the account balance] afterwards, so I can take payment."
      - "[Could you|Can you] do the usual for sending {client}'s boarders home? They're [on their way|coming at eleven|parking now|due any minute] and will want to settle up. [What will they owe in all?|What's the account balance afterwards?]"
      - "{client} [just landed|is back|has cut the trip short] and wants the pets home from the kennels [before lunch|right away|within the hour]. Please check them out as we normally do, then [tell me|give me|let me know] the full balance to collect."
    does: |
      going_home([b for b in client.boardings if b.status == 'in_kennel'])
      return client.balance
    goes_with: [weigh_in]
  arrivals:
    levels: [4, 5]
    cast:
      block: pick(all_blocks)
    says:
      - "The kennel manager is planning the runs and needs to know who's definitely coming. Could you screen the reservations for {block}?"
      - "We had a case of kennel cough last month, so please screen all the reservations for {block} before the animals arrive."
    does: screening([b for b in block.boardings if b.status == 'reserved'])
  departures:
    levels: [4, 5]
    cast:
      block: pick(all_blocks)
    says:
      - "I've got all the boarders in {block} bathed and ready to leave. Please do the usual for sending them home."
      - "The boarders in {block} are all going home on this morning's van. Could you check them out as we normally do?"
    does: going_home([b for b in block.boardings if b.status == 'in_kennel'])

invariants:
  - says: An animal's vaccines are those of its species.
    each: immunization
    holds: vaccine.species == animal.species
  - says: No reminders go out for an animal that has died.
    each: animal
    holds: status == 'active' or not any(i.reminders_on for i in immunizations)
  - says: A stay is billed to the animal's owner, and ends after it begins.
    each: boarding
    holds: client == animal.client and leaves_on > arrives_on
