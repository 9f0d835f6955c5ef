import './search.css'
import { LoaderCircle, MessagesSquare, SearchX } from 'lucide-react'
import type { KeyboardEvent } from 'react'
import { Virtuoso } from 'react-virtuoso'
import { focusAtEnd, isEnter, t, useAction } from '#renderer/lib'
import {
  Button,
  Choice,
  Empty,
  ProblemNotice,
  SearchField,
  Time,
  Unloaded,
  useListCursor,
} from '#renderer/ui'
import { ORIGINS, type Hit } from '#shared/search'
import { MarkedText } from './marked-text.tsx'
import { Preview } from './preview.tsx'
import { ask, keyOf, openHit, PAGE_SIZE, searchAgain, useFound, useSearch } from './store.ts'

const SOURCES = ['all', ...ORIGINS] as const
const choose = (hit: Hit) => useSearch.setState({ chosen: keyOf(hit) })

export function SearchView({ profile }: { profile: string }) {
  const { text, origin, chosen: chosenKey } = useSearch()
  const { answer, busy } = useFound(profile)
  const opening = useAction()
  const { hits = [], total = 0, problems = [] } = answer?.value ?? {}
  const chosen = hits.find((hit) => keyOf(hit) === chosenKey) ?? hits[0]
  const chosenAt = chosen ? hits.indexOf(chosen) : 0
  const { list, onKeyDown: moveCursor } = useListCursor(hits, chosenAt, choose)
  const open = (hit: Hit) => opening.run(() => openHit(profile, hit))
  const hasQuery = Boolean(answer?.text.trim())

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || moveCursor(event)) return
    if (!isEnter(event) || !chosen || answer?.text !== text) return
    // The key would go on to the composer, which takes the focus.
    event.preventDefault()
    open(chosen)
  }

  return (
    <div className="view">
      <header className="view-header">
        <h1>{t('search.title')}</h1>
        <Choice
          label={t('search.source')}
          value={origin ?? 'all'}
          options={SOURCES}
          name={(source) => t(`search.origins.${source}`)}
          onChange={(source) => ask({ origin: source === 'all' ? undefined : source })}
        />
      </header>
      <div className="banners stack">
        {problems.map((problem) => (
          <ProblemNotice
            key={problem.code}
            tone="warn"
            problem={problem}
            actions={<Button onClick={searchAgain}>{t('search.retry')}</Button>}
          />
        ))}
        <ProblemNotice problem={opening.problem} />
      </div>
      <div className="split search-split">
        <section aria-label={t('search.results')}>
          <div className="toolbar">
            <SearchField
              ref={focusAtEnd}
              label={t('search.field')}
              value={text}
              spellCheck={false}
              onChange={(value) => ask({ text: value })}
              onKeyDown={onKeyDown}
            />
          </div>
          <div className="row search-count">
            <output className="section-label grow">
              {answer?.value && (hasQuery ? t('search.found', { count: total }) : t('search.recent'))}
            </output>
            {busy && (
              <span className="loading row muted">
                <LoaderCircle className="spin" />
              </span>
            )}
          </div>
          <Virtuoso
            key={answer?.listKey}
            initialTopMostItemIndex={chosenAt && { index: chosenAt, align: 'center' }}
            ref={list}
            className="grow"
            onKeyDown={onKeyDown}
            data={hits}
            endReached={() => total > hits.length && useSearch.setState({ limit: hits.length + PAGE_SIZE })}
            computeItemKey={(_, hit) => keyOf(hit)}
            itemContent={(_, hit) => <Row hit={hit} isCurrent={hit === chosen} onOpen={() => open(hit)} />}
          />
        </section>
        {!answer?.value && <Unloaded problem={answer?.problem} />}
        {answer && chosen && (
          <Preview
            key={`${keyOf(chosen)}/${chosen.messageId}`}
            profile={profile}
            hit={chosen}
            text={answer.text}
            busy={opening.busy}
            onOpen={() => open(chosen)}
          />
        )}
        {answer?.value && !chosen && (
          <Empty
            icon={hasQuery ? SearchX : MessagesSquare}
            title={t(hasQuery ? 'common.noMatch' : 'search.emptyTitle')}
            text={t(hasQuery ? 'search.noMatchText' : 'search.emptyText')}
          />
        )}
      </div>
    </div>
  )
}

function Row({ hit, isCurrent, onOpen }: { hit: Hit; isCurrent: boolean; onOpen(this: void): void }) {
  const { title, origin, updatedAt } = hit.conversation
  return (
    <button
      type="button"
      className="list-row search-hit"
      tabIndex={-1}
      data-current={isCurrent}
      aria-current={isCurrent}
      onClick={() => choose(hit)}
      onDoubleClick={onOpen}
    >
      <span className="row">
        <strong className="clip">{title || t('chat.untitled')}</strong>
        {origin === 'hermes' && <span className="badge">{t('search.origins.hermes')}</span>}
        {hit.isNear && <span className="badge">{t('search.near')}</span>}
        <span className="muted small search-when">
          <Time at={updatedAt} />
        </span>
      </span>
      <span className="muted small clamp">
        <MarkedText marked={hit.snippet} />
      </span>
    </button>
  )
}
