# Model-written. All people and records are made up.
format: 1
name: WebCrawler
title: the web archive's crawler
handbook: crawl_manual
paging: cursor
role: >
  You operate the crawler of a library's web archive. Each site has known URLs with the HTTP status of their last fetch, a frontier of
  fetches waiting to run, and robots rules. A rule disallows every path of its site that starts with its prefix.
  Where the crawl manual itself says to skip a disallowed URL, that is routine, and nothing is declined. Requests come from curators, who also pass on what site owners ask.

tables:
  curator:
    rows: 9
    known_by: ["{name}"]
    columns:
      name: {text: "{person_name}", unique: true}
      email: {is: email(name)}
  site:
    ids: 41
    rows: {per: curator, count: [1, 1]}
    samples:
      - {host: harbourtrust.example}
      - {host: valleychoir.example}
      - {host: millmuseum.example}
      - {host: eastwardvoice.example}
      - {host: canalsociety.example}
      - {host: oakfieldparish.example}
      - {host: fringefestival.example}
      - {host: tenantsunion.example}
      - {host: moorlandramblers.example}
      - {host: seedlibrary.example}
      - {host: quaysidetheatre.example}
    known_by: ["{host}", "the site that {curator} curates"]
    again: "{host}"
    columns:
      host: text
      curator: {ref: curator}
      delay_seconds: {type: integer, is: "pick(1, 2, 3)"}
  robots_rule:
    rows: {per: site, count: [1, 2]}
    unique: [[site, prefix]]
    columns:
      site: {ref: site}
      prefix: {text: "/[members|shop]/"}
  url:
    ids: "u**********"
    rows: {per: site, count: [32, 38]}
    unique: [[site, path]]
    known_by: ["{path} on {site}", "the page {path} on {site}"]
    again: that page
    columns:
      site: {ref: site}
      path: {text: "/[news|events|about|gallery|members|shop]/[spring|autumn|anniversary|volunteers|history|open-day|appeal|agm]-{2015-2024}"}
      http_status: {type: integer, is: "pick(200, 200, 200, 200, 200, 200, 200, 200, 301, 301, 404, 404, 410, 503)"}
      redirects_to: {ref: url, back: redirected_from, is: "pick(u for u in site.urls if u.http_status == 200) if http_status == 301 else None"}
      failures: {type: integer, is: "between(1, 5) if http_status >= 400 else 0"}
      tracking: {one_of: {active: 1, retired: 0}}
  link:
    rows: {per: source, count: [0, 2], where: http_status == 200}
    keep: target is not None
    unique: [[source, target]]
    columns:
      source: {ref: url, back: outlinks}
      target: {ref: url, back: inlinks, is: "pick(u for u in source.site.urls if u != source)"}
  snapshot:
    ids: 700100
    rows: {per: url, count: [1, 2], where: http_status != 301 and http_status != 503}
    unique: [[url, captured_on]]
    columns:
      url: {ref: url}
      site: {ref: site, is: url.site}
      captured_on: {type: date, range: [-700, -20]}
      size_kb: {type: integer, range: [18, 2400]}
      access: {one_of: {public: 1, withheld: 0}}
      cited: {type: boolean, chance: 0.12}
  fetch:
    plural: fetches
    rows: {per: url, count: [0, 1], where: http_status == 200}
    keep: not any(startswith(url.path, r.prefix) for r in url.site.robots_rules)
    unique: [[url]]
    columns:
      url: {ref: url}
      site: {ref: site, is: url.site}
      priority: {one_of: {low: 2, normal: 5, high: 0}}
      not_before: {type: date, range: [0, 20]}
  replay_rule:
    columns:
      url: {ref: url}
      snapshot: {ref: snapshot}

tools:
  listSites: {search: site, by: [host, curator]}
  searchCurators: {search: curator, by: [name]}
  getSite: {get: site, with: [robots_rules]}
  searchUrls: {search: url, by: [site, path, http_status, tracking], page_size: 15}
  getUrl: {get: url, with: [fetches]}
  listLinks: {search: link, about: List edges of the link graph., by: [source, target]}
  listSnapshots: {search: snapshot, by: [url, site, access], sort: [-captured_on]}
  enqueue:
    about: Put an active URL on the frontier. If it is already waiting, its priority and date are replaced.
    args: {url: url, priority: fetch.priority, not_before: date}
    does: |
      assert url.tracking == 'active', "This URL is retired."
      waiting = first(url.fetches)
      if waiting:
          update(waiting, priority=priority, not_before=not_before)
          return waiting
      return create("fetch", url=url, site=url.site, priority=priority, not_before=not_before)
    example:
      given: {site 1: {}, url 1: {site: 1, tracking: active}}
      call: {url: 1, priority: high, not_before: 2025-03-10}
      then: {fetch 1: {url: 1, site: 1, priority: high, not_before: 2025-03-10}}
  retireUrl:
    about: Stop tracking a URL, and drop it from the frontier. Its snapshots and links stay.
    args: {url: url}
    does: |
      assert url.tracking == 'active', "This URL is already retired."
      url.tracking = 'retired'
      for waiting in url.fetches:
          delete(waiting)
    example: {given: {url 1: {tracking: active}, fetch 1: {url: 1}}, call: {url: 1}, then: {url 1: {tracking: retired}, fetch 1: deleted}}
  repointLink:
    about: Change the target of a link. If its source already links to the new target, the link is simply removed.
    args: {link: link, target: url}
    does: |
      assert target.site == link.source.site, "The target is on another site."
      assert target != link.target, "The link already points there."
      if any(l.target == target for l in link.source.outlinks):
          delete(link)
      else:
          link.target = target
    example: {given: {site 1: {}, url 1: {site: 1}, url 2: {site: 1}, url 3: {site: 1}, link 1: {source: 1, target: 2}}, call: {link: 1, target: 3}, then: {link 1: {target: 3}}}
  setReplay:
    about: Make the archive serve a public snapshot to readers who follow a link to its dead URL, in place of any served before.
    args: {snapshot: snapshot}
    does: |
      assert snapshot.access == 'public', "This snapshot is withheld."
      for old in snapshot.url.replay_rules:
          delete(old)
      return create("replay_rule", url=snapshot.url, snapshot=snapshot)
    example: {given: {url 1: {}, snapshot 1: {url: 1, access: public}}, call: {snapshot: 1}, then: {replay_rule 1: {url: 1, snapshot: 1}}}
  withholdSnapshot:
    about: Hide a snapshot from readers, and remove any replay rule that serves it.
    args: {snapshot: snapshot}
    does: |
      assert snapshot.access == 'public', "This snapshot is already withheld."
      snapshot.access = 'withheld'
      for rule in snapshot.replay_rules:
          delete(rule)
    example: {given: {snapshot 1: {access: public}, replay_rule 1: {snapshot: 1}}, call: {snapshot: 1}, then: {snapshot 1: {access: withheld}, replay_rule 1: deleted}}
  addRobotsRule:
    about: Record that a site disallows a path prefix. The frontier is not changed.
    args: {site: site, prefix: text}
    does: |
      assert startswith(prefix, '/'), "A prefix starts with a slash."
      return create("robots_rule", site=site, prefix=prefix)
    example: {given: {site 1: {}}, call: {site: 1, prefix: /news/}, then: {robots_rule 1: {site: 1, prefix: /news/}}}
  setCrawlDelay:
    about: Set the seconds between two requests to a site.
    args: {site: site, seconds: {type: integer, range: [1, 120]}}
    does: site.delay_seconds = seconds
    example: {given: {site 1: {}}, call: {site: 1, seconds: 10}, then: {site 1: {delay_seconds: 10}}}
  postponeFrontier:
    about: Move every fetch of a site that could run before a date to that date.
    args: {site: site, until: date}
    does: |
      for waiting in [f for f in site.fetches if f.not_before < until]:
          waiting.not_before = until
    example:
      given: {site 1: {}, fetch 1: {site: 1, not_before: 2025-03-11}, fetch 2: {site: 1, not_before: 2025-03-25}}
      call: {site: 1, until: 2025-03-20}
      then: {fetch 1: {not_before: 2025-03-20}}

policy:
  obey-robots:
    says: Do not enqueue a URL that a robots rule of its site disallows.
    forbids: {enqueue: "any(startswith(url.path, r.prefix) for r in url.site.robots_rules)"}
  cited-captures-stay:
    says: Do not withhold a snapshot that is marked as cited; that takes the head of collections.
    forbids: {withholdSnapshot: snapshot.cited}

procedures:
  exclusion:
    title: Owner's exclusion
    takes: {site: site, prefix: text}
    text: >
      Add a robots rule for the prefix, with its slashes. Retire every active URL of the site under that prefix, whatever its status.
      Snapshots already taken are left as they are.
    does: |
      addRobotsRule(site, prefix)
      for url in [u for u in site.urls if prefix in u.path and u.tracking == 'active']:
          retireUrl(url)
  takedown:
    title: Privacy takedown
    takes: {url: url}
    text: >
      Withhold each public snapshot of the page, and retire the page even if a snapshot has to stay up. Pages that link to it often quote it, so enqueue each page that links
      directly to it at high priority from today, skipping those that robots rules disallow.
    does: |
      for snapshot in [s for s in url.snapshots if s.access == 'public']:
          withholdSnapshot(snapshot)
      retireUrl(url)
      for link in url.inlinks:
          if not any(startswith(link.source.path, r.prefix) for r in url.site.robots_rules):
              enqueue(link.source, 'high', today)
  rot:
    title: Link rot sweep
    takes: {site: site}
    text: >
      Take the site's active URLs with a status of 400 or above. A URL is dead if it returns 410, or 404 with three failures or more.
      Retire a dead URL, and if any page links to it, set its latest snapshot, if it has one, to replay. Enqueue each one that is not dead at low priority
      from seven days after today, unless a robots rule disallows it, in which case leave it alone.
    does: |
      for url in [u for u in site.urls if u.http_status >= 400 and u.tracking == 'active']:
          if url.http_status == 410 or (url.http_status == 404 and url.failures >= 3):
              retireUrl(url)
              if len(url.inlinks) > 0 and len(url.snapshots) > 0:
                  setReplay(max(url.snapshots, key=lambda s: s.captured_on))
          elif not any(startswith(url.path, r.prefix) for r in site.robots_rules):
              enqueue(url, 'low', today + 7)
  folding:
    title: Folding redirects
    takes: {site: site}
    text: >
      Take the site's active URLs that return 301. Repoint every link to such a URL at the page that it redirects to, even a link from that page itself, and retire the URL.
      Then enqueue each of those destination pages, once, at high priority from today, skipping any that a robots rule disallows.
    does: |
      moved = [u for u in site.urls if u.http_status == 301 and u.tracking == 'active']
      for page in {u.redirects_to for u in moved}:
          if not any(startswith(page.path, r.prefix) for r in site.robots_rules):
              enqueue(page, 'high', today)
      for url in moved:
          for link in url.inlinks:
              repointLink(link, url.redirects_to)
          retireUrl(url)

scenarios:
  last_capture:
    levels: [1, 2]
    cast: {url: pick(u for u in all_urls if len(u.snapshots) > 1)}
    says:
      - "A [researcher|reader] is asking about {url}. On what date did we last capture it?"
      - "I need to cite our copy of {url}. What is the date of its most recent snapshot?"
    also: ["For my reply, on what date was {url} last captured?", "For the case file, I also need the date of our latest snapshot of {url}, public or not."]
    does: return max(s.captured_on for s in url.snapshots)
  slow_down:
    levels: [1]
    cast: {site: pick(all_sites), seconds: "pick(5, 8, 10, 15, 20, 30, 45)"}
    says:
      - "The webmaster of {site} says that we are [slowing their server|filling their logs]. Please set the crawl delay to {seconds} seconds."
      - "{site} has moved to [a smaller server|shared hosting]. Could you leave {seconds} seconds between our requests?"
    also: ["The owner also wants {seconds} seconds between our requests to {site}.", "And set the crawl delay for {site} to {seconds} seconds, to go easier on their server."]
    does: setCrawlDelay(site, seconds)
  maintenance:
    levels: [1]
    cast: {site: pick(all_sites), until: "today + between(6, 18)"}
    says:
      - "{site} is [being rebuilt|changing hosts] and won't be stable before {until}. Please postpone its frontier to that day."
      - "The owner of {site} asks us to stay away until {until}. Can you push its waiting fetches back to then?"
    does: postponeFrontier(site, until)
  capture_now:
    levels: [2]
    cast: {url: pick(u for u in all_urls if u.http_status == 200)}
    either: any(startswith(url.path, r.prefix) for r in url.site.robots_rules)
    says:
      - "I hear that {url} is about to be [rewritten|taken down]. Queue it at high priority from today, and tell me the date of our latest snapshot, in case we're too late."
      - "We need a fresh copy of {url} for [an exhibition|a reader]. Please queue it for today at high priority. When did we last capture it? That copy will have to do in the meantime."
    does: |
      enqueue(url, 'high', today)
      return max(s.captured_on for s in url.snapshots)
  bad_capture:
    levels: [2]
    cast: {url: pick(u for u in all_urls if len(u.snapshots) > 1)}
    either: any(s.cited and all(t.captured_on <= s.captured_on for t in url.snapshots) for s in url.snapshots)
    says:
      - "Our latest snapshot of {url} shows only [a cookie banner|an error message]. Please withhold that one, and tell me the date of the capture before it, so I can cite that instead."
      - "The newest capture of {url} came out [garbled|blank]. Could you withhold it? I'll point readers to the earlier one, so I need its date."
    does: |
      withholdSnapshot(max(url.snapshots, key=lambda s: s.captured_on))
      return min(s.captured_on for s in url.snapshots)
  keep_out:
    levels: [3]
    cast:
      site: pick(all_sites)
      prefix: "pick('/news/', '/events/', '/gallery/', '/about/')"
    says:
      - 'The owner of {site} [wrote|phoned|used the opt-out form] to [ask us to stop crawling|object to our crawling] everything under "{prefix}". Please apply the exclusion.'
      - 'The owner of {site} wants "{prefix}" left out of our crawls, and we have [agreed|accepted that|signed it off]. Could you [put the exclusion into effect|set up the exclusion] [today|before the next crawl]?'
      - '{site} [no longer wants|has asked not to have] "{prefix}" collected. Can you [handle|process|record] that as an owner''s exclusion[ today| now|]?'
    does: exclusion(site, prefix)
    goes_with: [slow_down]
  complaint:
    levels: [3]
    cast: {url: pick(u for u in all_urls if u.http_status == 200 and len(u.inlinks) >= 1)}
    either: any(s.cited for s in url.snapshots)
    says:
      - "Someone's [home address|phone number|medical history] appears in {url}, and we have [upheld|accepted] their complaint. Please do the privacy takedown."
      - "[Legal|Our data protection officer] has [approved|signed off] a privacy takedown of {url}. Could you [carry it out|see it through]?"
      - "{url} [names a child|identifies a witness], so it needs a privacy takedown. Can you [deal with it|do that] [today|this morning]?"
    does: takedown(url)
    goes_with: [last_capture]
  closing_section:
    levels: [3]
    cast:
      site: pick(all_sites)
      prefix: "pick('/news/', '/events/', '/gallery/', '/about/')"
      day: today + between(1, 9)
    says:
      - '{site} will [delete|clear out|take down] its "{prefix}" section [soon|after one last update]. Please queue the working pages (status 200) in that section at high priority, from {day}.'
      - 'I want a [final|complete|fresh] capture of "{prefix}" on {site} [before the redesign|before its funding ends]. Enqueue the pages in it that return 200, to run at high priority from {day}.'
      - 'The "{prefix}" pages of {site} get their last [edits|corrections] just before {day}. Could you [queue|enqueue|line up] all the working ones (status 200) at high priority from that day?'
    does: |
      for url in [u for u in site.urls if prefix in u.path and u.http_status == 200]:
          enqueue(url, 'high', day)
  errors:
    levels: [4, 5]
    cast: {curator: pick(all_curators)}
    says:
      - "{curator} tells me that [readers keep hitting dead ends|the last crawl logged a lot of errors] on the site that they curate. Please sweep it for link rot."
      - "The site that {curator} curates is [due|overdue] for its link rot sweep. Could you do it [before the collection is reviewed|this week]?"
    does: rot(only(curator.sites))
  restructured:
    levels: [4, 5]
    cast: {curator: pick(all_curators)}
    says:
      - "The site that {curator} curates has [moved a lot of pages|changed its publishing system], and we keep fetching the old addresses. Please fold its redirects."
      - "{curator} says we're wasting a lot of requests on 301s at the site that they curate. Could you fold its redirects [today|before the next crawl]?"
    does: folding(only(curator.sites))

invariants:
  - says: Only an active URL waits on the frontier.
    each: fetch
    holds: url.tracking == 'active' and url.site == site
  - says: A replay rule serves a public snapshot of its own URL.
    each: replay_rule
    holds: snapshot.access == 'public' and snapshot.url == url
