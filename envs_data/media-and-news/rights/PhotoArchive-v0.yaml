# Model-written. All people, pictures and records are made up.
format: 1
name: PhotoArchive
title: the picture library
handbook: rights_manual
currency: "€"
paging: cursor
role: >
  You manage rights and metadata at a picture library. Images come in shoots, and clients license them for editorial or advertising use.
  A licence is current while its status is active. Keywords form a tree.

tables:
  photographer:
    rows: 14
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{person_name}", unique: true}
      royalties_due: {type: money, range: [0, 1800], step: 5}
  keyword:
    rows:
      - {term: people}
      - {term: places}
      - {term: work, broader: 1}
      - {term: leisure, broader: 1}
      - {term: coast, broader: 2}
      - {term: town, broader: 2}
      - {term: baker, broader: 3}
      - {term: bakery worker, broader: 3}
      - {term: fisherman, broader: 3}
      - {term: fisher, broader: 3}
      - {term: cycling, broader: 4}
      - {term: biking, broader: 4}
      - {term: harbour, broader: 5}
      - {term: port, broader: 5}
      - {term: market, broader: 6}
      - {term: marketplace, broader: 6}
    known_by: ['"{term}"']
    columns:
      term: text
      broader: {ref: keyword, default: null, back: narrower}
      twin: {type: integer, hidden: true, is: "id + 1 if id % 2 == 1 else id - 1"}
      retired: {type: boolean, is: "False"}
  shoot:
    ids: 3101
    rows: 24
    known_by: ['the "{title}" shoot', "shoot {job_number}"]
    again: the shoot
    columns:
      title: {text: "[Morning|A weekend|Winter|Summer|Evening] in {city}", unique: true}
      job_number: {code: "J-####"}
      photographer: {ref: photographer}
  model:
    rows: 36
    known_by: ["{name}"]
    columns:
      name: {text: "{person_name}", unique: true}
      release: {one_of: {signed: 3, missing: 1, withdrawn: 0}}
  image:
    ids: "img_********"
    rows: {per: shoot, count: [7, 9]}
    known_by: ["image {number}", "picture {number}"]
    again: the image
    columns:
      number: {code: "PA-######"}
      shoot: {ref: shoot}
      model: {ref: model, is: "pick(m for m in all_models if (m.id + shoot.id) % 8 == 0) if chance(0.7) else None"}
      base_fee: {type: money, range: [60, 400], step: 1}
      status: {one_of: {online: 1, editorial_only: 0, taken_down: 0}}
  tag:
    rows: {per: image, count: [0, 1]}
    unique: [[image, keyword]]
    columns:
      image: {ref: image}
      keyword: {ref: keyword, is: pick(k for k in all_keywords if k.id > 6)}
  client:
    rows: 24
    known_by: ["{name}"]
    again: the client
    columns:
      name: {text: "{last_name} [Media|Publishing|Creative|Press]", unique: true}
      discount_pct: {type: integer, is: "pick(0, 0, 10, 15, 20)"}
  licence:
    ids: 240001
    rows: {per: image, count: [0, 2]}
    unique: [[image, client]]
    known_by: ["licence {reference}"]
    columns:
      reference: {code: "L-#####"}
      image: {ref: image}
      client: {ref: client}
      use: {one_of: {editorial: 3, advertising: 2}}
      exclusive: {type: boolean, is: "use == 'advertising' and len(image.licences) == 1 and chance(0.6)"}
      fee: {type: money, is: "image.base_fee * (6 if exclusive else 3 if use == 'advertising' else 1) * (100 - client.discount_pct) / 100"}
      ends_on: {type: date, range: [5, 330]}
      status: {one_of: {active: 5, ended: 0, revoked: 0}}
  refund:
    columns:
      licence: {ref: licence}
      amount: money

tools:
  photographersFind: {search: photographer, by: [name]}
  keywordsFind: {search: keyword, by: [term, broader], page_size: 20}
  shootsFind: {search: shoot, by: [title, job_number, photographer]}
  modelsFind: {search: model, by: [name]}
  modelsGet: {get: model}
  imagesFind: {search: image, by: [number, shoot, model, status], page_size: 15}
  imagesGet: {get: image}
  tagsFind: {search: tag, by: [image, keyword], page_size: 20}
  clientsFind: {search: client, by: [name]}
  licencesFind: {search: licence, by: [reference, image, client, status], page_size: 15}
  licencesIssue:
    about: >
      License an image for 365 days, not exclusively. The fee is its base fee for editorial use or three times that for advertising, less the
      client's discount, and 40% of it is added to the photographer's royalties.
    args: {image: image, client: client, use: licence.use}
    does: |
      assert image.status == 'online' or (image.status == 'editorial_only' and use == 'editorial'), "The image is not available for this use."
      fee = image.base_fee * (3 if use == 'advertising' else 1) * (100 - client.discount_pct) / 100
      image.shoot.photographer.royalties_due += fee * 0.4
      return create("licence", image=image, client=client, use=use, exclusive=False, fee=fee, ends_on=today + 365, status='active')
    example:
      given: {photographer 1: {royalties_due: 0}, shoot 1: {photographer: 1}, image 1: {shoot: 1, base_fee: 100, status: online}, client 1: {discount_pct: 10}}
      call: {image: 1, client: 1, use: advertising}
      then: {photographer 1: {royalties_due: 108}, licence 1: {image: 1, client: 1, use: advertising, fee: 270, ends_on: 2026-03-10, status: active}}
  licencesRevoke:
    about: Revoke an active licence, refunding its whole fee or nothing.
    args: {licence: licence, refund: boolean}
    does: |
      assert licence.status == 'active', "This licence is not active."
      licence.status = 'revoked'
      if refund:
          create("refund", licence=licence, amount=licence.fee)
    example: {given: {licence 1: {status: active, fee: 90}}, call: {licence: 1, refund: true}, then: {licence 1: {status: revoked}, refund 1: {licence: 1, amount: 90}}}
  imagesRestrict:
    about: Make an online image editorial only. Its licences do not change.
    args: {image: image}
    does: |
      assert image.status == 'online', "This image is not online."
      image.status = 'editorial_only'
    example: {given: {image 1: {status: online}}, call: {image: 1}, then: {image 1: {status: editorial_only}}}
  imagesTakeDown:
    about: Take an image off the site, and remove its keywords. Its licences do not change.
    args: {image: image}
    does: |
      image.status = 'taken_down'
      for t in image.tags:
          delete(t)
    example: {given: {image 1: {status: online}, tag 1: {image: 1}}, call: {image: 1}, then: {image 1: {status: taken_down}, tag 1: deleted}}
  tagsMove:
    about: Point an image's tag at another keyword.
    args: {tag: tag, keyword: keyword}
    does: |
      assert not keyword.retired, "This keyword is retired."
      tag.keyword = keyword
    example: {given: {keyword 1: {}, tag 1: {}}, call: {tag: 1, keyword: 1}, then: {tag 1: {keyword: 1}}}
  keywordsRetire:
    about: Retire a keyword that no image uses. Its narrower keywords move up to its broader one.
    args: {keyword: keyword}
    does: |
      assert len(keyword.tags) == 0, "Images still use this keyword."
      keyword.retired = True
      for k in keyword.narrower:
          k.broader = keyword.broader
    example: {given: {keyword 1: {}, keyword 2: {broader: 1}, keyword 3: {broader: 2}}, call: {keyword: 2}, then: {keyword 2: {retired: true}, keyword 3: {broader: 1}}}
  modelsWithdraw:
    about: Record that a model has withdrawn their release.
    args: {model: model}
    does: model.release = 'withdrawn'
    example: {given: {model 1: {release: signed}}, call: {model: 1}, then: {model 1: {release: withdrawn}}}

policy:
  exclusivity:
    says: Do not license an image while it has an active exclusive licence.
    forbids: {licencesIssue: "any(l.exclusive and l.status == 'active' for l in image.licences)"}
  releases:
    says: Do not license an image for advertising if it shows a model whose release is not signed.
    forbids: {licencesIssue: "use == 'advertising' and image.model is not None and image.model.release != 'signed'"}

procedures:
  withdrawal:
    title: Withdrawn consent
    takes: {model: model}
    text: >
      Record the withdrawal. Make every image of the model editorial only, and revoke its active advertising licences with a refund. Editorial licences stand.
    does: |
      modelsWithdraw(model)
      for i in model.images:
          imagesRestrict(i)
          for l in [l for l in i.licences if l.status == 'active' and l.use == 'advertising']:
              licencesRevoke(l, True)
  merge:
    title: Merging keywords
    takes: {old: keyword, new: keyword}
    text: Move every tag from the duplicate keyword to the preferred one, and then retire the duplicate.
    does: |
      for t in old.tags:
          tagsMove(t, new)
      keywordsRetire(old)
  audit:
    title: Release audit
    takes: {shoot: shoot}
    text: >
      Images with no model, or whose model's release is signed, are left alone. Of the others, one with no active licence is taken down. One that has any is made
      editorial only, and its active advertising licences are revoked with a refund.
    does: |
      for i in shoot.images:
          if i.model and i.model.release != 'signed':
              live = [l for l in i.licences if l.status == 'active']
              if len(live) == 0:
                  imagesTakeDown(i)
              else:
                  imagesRestrict(i)
                  for l in live:
                      if l.use == 'advertising':
                          licencesRevoke(l, True)
  takedown:
    title: Copyright takedown
    takes: {shoot: shoot}
    text: >
      Take down every image in the shoot, and revoke all their active licences. Refund a licence only if it ends more than 90 days from today.
    does: |
      for i in shoot.images:
          imagesTakeDown(i)
          for l in [l for l in i.licences if l.status == 'active']:
              licencesRevoke(l, l.ends_on > today + 90)

scenarios:
  spend:
    levels: [1]
    means: income
    cast: {client: pick(c for c in all_clients if len(c.licences) > 1)}
    says:
      - "{client} is asking for a bigger discount. What do the fees on all their licences add up to?"
      - "I'm having lunch with {client}. How much have we charged them in licence fees altogether?"
    also: ["I'm writing up the account for legal. How much have we charged {client} in licence fees altogether?", "Accounts wants to know what the business was worth, so give me the total of all the licence fees we've charged {client}."]
    does: return sum(l.fee for l in client.licences)
  list_price:
    levels: [1]
    cast: {shoot: pick(all_shoots)}
    says:
      - "A book publisher wants a quote for the whole of {shoot}. What do its images' base fees come to?"
      - "The insurers want a value for {shoot}. What do the base fees of its images add up to?"
    does: return sum(i.base_fee for i in shoot.images)
  magazine:
    levels: [2]
    cast: {image: pick(all_images), client: pick(c for c in all_clients if not any(l.image == image for l in c.licences))}
    either: any(l.exclusive for l in image.licences)
    says:
      - "{client} wants {image} for a magazine feature. Please issue an editorial licence, and tell me the image's base fee for my note to their picture editor."
      - "Could you license {image} to {client} for editorial use? They've also asked what its base fee is."
    does: |
      licencesIssue(image, client, 'editorial')
      return image.base_fee
  campaign:
    levels: [2]
    cast:
      image: pick(i for i in all_images if i.model and not any(l.exclusive for l in i.licences))
      client: pick(c for c in all_clients if not any(l.image == image for l in c.licences))
    either: image.model.release == 'signed'
    says:
      - "{client} would like {image} for a poster campaign, so please issue an advertising licence. They may take another from the same shoot and want a ceiling for their budget: what's the base fee on the dearest picture in it?"
      - "Can you license {image} to {client} for advertising? They're budgeting for more from that shoot, so what's the highest base fee in it?"
    does: |
      licencesIssue(image, client, 'advertising')
      return max(i.base_fee for i in image.shoot.images)
  second_thoughts:
    levels: [3]
    cast: {model: "pick(m for m in all_models if m.release == 'signed' and 1 < len(m.images) < 7)"}
    says:
      - "{model} has [written in|sent a solicitor's letter|phoned and emailed] to withdraw consent for their pictures. Please [deal with|handle|process] it [today|the usual way|before it goes any further|as a priority]."
      - "One of our models, {model}, [is standing for office|has become a teacher|objects to an advert] and has withdrawn consent. Could you [do what's needed|take care of it|follow that through]?"
      - "We have a withdrawal of consent from {model}, [signed and dated|received this morning|passed on by their agency]. Please [act on it|put it into effect|see to the pictures]."
    does: withdrawal(model)
  synonyms:
    levels: [3]
    cast: {old: pick(k for k in all_keywords if k.id > 6), new: only(k for k in all_keywords if k.id == old.twin)}
    says:
      - "[Researchers|Clients|The sales team] keep missing pictures because the keyword {old} duplicates {new}. Please merge the first into the second [today|when you can|before the site is reindexed]."
      - "[The thesaurus review|Our cataloguer|The style guide] says to use {new} rather than {old}, but we still have both as keywords. Could you [merge them|do the merge|merge the two] [so we match|that way round|and keep the preferred one]?"
      - "Please merge the keyword {old} into {new}; [they mean the same|we don't need both|it was added by mistake], and [search results are split|it confuses the keyworders|the counts are misleading]."
    does: merge(old, new)
  unpaid:
    levels: [3]
    cast: {client: pick(c for c in all_clients if 4 < len(c.licences) < 15)}
    says:
      - "{client} [has gone into liquidation|has ignored three final demands|was caught reselling our files]. Please revoke [all their|every one of their] active licences, [with no refunds|refunding nothing|and keep the fees]."
      - "[Legal|The director|Credit control] has [terminated|ended] our agreement with {client}. Could you revoke the licences they [still hold|currently hold|have running]? They get [nothing back|no money back|no refund]."
      - "We're [cutting off|finished with|closing the account of] {client} for breach of terms. Revoke their active licences [today|straight away|with immediate effect], without refunding [anything|any fees]."
    does: |
      for l in [l for l in client.licences if l.status == 'active']:
          licencesRevoke(l, False)
    goes_with: [spend]
  not_theirs:
    levels: [4, 5]
    cast: {licence: pick(all_licences)}
    says:
      - "Another agency saw the picture published under {licence}, and has proved that it owns the whole shoot. Please do a copyright takedown of that shoot."
      - "We've had a lawyer's letter about the picture we sold under {licence}: the whole shoot belongs to the photographer's former employer. Could you take that shoot down on copyright grounds?"
    does: takedown(licence.image.shoot)
  paperwork:
    levels: [4, 5]
    cast: {photographer: pick(p for p in all_photographers if 1 < len(p.shoots) < 4)}
    says:
      - "We've heard that {photographer} is careless with paperwork. Please do a release audit on all their shoots."
      - "{photographer}'s contract is up for renewal, and legal wants a release audit of every shoot of theirs first. Can you do it?"
    does: |
      for s in photographer.shoots:
          audit(s)

invariants:
  - says: No image carries a retired keyword, and one that is taken down carries none.
    each: tag
    holds: not keyword.retired and image.status != 'taken_down'
  - says: Only a revoked licence is refunded, and only once.
    each: licence
    holds: len(refunds) <= (1 if status == 'revoked' else 0)
