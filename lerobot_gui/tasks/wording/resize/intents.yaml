to_percent:
  says: Resize it by that handle to a percentage of what it is now.
  slots:
    element: The thing on a slide, as a whole noun phrase that may be a name, a relation or a rough point. Add
      no article or kind to it
    handle: 'The handle to drag, without an article: ''right edge'', ''top-left corner'' or ''handle at (412,
      300)'''
    measure: '''width'', ''height'' or ''size'''
    percent: A bare number, above or below 100
  optional:
  - measure
by_factor:
  says: Resize it by that handle by a factor, which may be below 1.
  slots:
    element: The thing on a slide, as a whole noun phrase that may be a name, a relation or a rough point. Add
      no article or kind to it
    handle: 'The handle to drag, without an article: ''right edge'', ''top-left corner'' or ''handle at (412,
      300)'''
    measure: '''width'', ''height'' or ''size'''
    factor: '''0.75'' or ''1.4'''
  optional:
  - measure
change:
  says: Resize it by that handle so that it is some per cent larger or smaller.
  slots:
    element: The thing on a slide, as a whole noun phrase that may be a name, a relation or a rough point. Add
      no article or kind to it
    handle: 'The handle to drag, without an article: ''right edge'', ''top-left corner'' or ''handle at (412,
      300)'''
    measure: '''width'', ''height'' or ''size'''
    change: 'A comparative: ''30% larger'''
  optional:
  - measure
larger:
  says: '''N per cent larger'', as a comparative that can follow ''make it''.'
  slots:
    percent: A bare number
  fragment: true
smaller:
  says: '''N per cent smaller'', likewise.'
  slots:
    percent: A bare number
  fragment: true
