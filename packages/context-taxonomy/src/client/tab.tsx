import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { useRpc } from '@dsh-context-kit/dsh-adapter/browser/rpc'
import { ConfirmButton } from '@dsh-context-kit/ui/confirm'
import { useFormats } from '@dsh-context-kit/ui/format'
import { useQuery } from '@dsh-context-kit/ui/query'
import { Loaded } from '@dsh-context-kit/ui/states'
import { useMemo, useState } from 'react'
import type { ReactElement } from 'react'
import type { Overview } from '../domain/reports.ts'
import type { Category } from '../domain/vocabulary.ts'
import type { TaxonomyProtocol } from '../protocol.ts'
import { CallPicker } from './call-picker.tsx'
import { ChartCard } from './chart-card.tsx'
import { Details } from './details.tsx'
import type { Panel } from './details.tsx'
import { Gaps, NoCaptures } from './gaps.tsx'
import { KitContext, useKit } from './kit.ts'
import { messages } from './messages.ts'
import { Summary } from './summary.tsx'

const POLL_MS = 1000

function Session({ overview, refresh }: { overview: Overview; refresh: () => void }): ReactElement {
  const { t, format, rpc, sessionId } = useKit()
  const { calls, revision } = overview
  const [picked, setPicked] = useState<number>()
  const [panel, setPanel] = useState<Panel>('items')
  const [category, setCategory] = useState<Category>()
  const latest = calls.at(-1)!
  const selected = picked === undefined ? latest : (calls.find(({ number }) => number >= picked) ?? latest)
  const pick = (number: number): void => setPicked(number >= latest.number ? undefined : number)
  const call = selected.number
  const report = useQuery([call, revision], (signal) => rpc('call', { sessionId, call }, signal), {
    keepPrevious: true,
  })

  const deleteButton = (
    <ConfirmButton
      variant="ghost"
      className="ck-muted"
      question={t('deleteQuestion')}
      detail={t('deleteDetail', { size: format.bytes(overview.storedBytes) })}
      action={t('deleteAction')}
      onConfirm={() => rpc('delete', { sessionId }).then(refresh)}
    >
      {t('delete')}
    </ConfirmButton>
  )
  const showCategory = (next: Category | undefined): void => {
    setCategory(next)
    setPanel('items')
  }
  const explain = (number: number): void => {
    pick(number)
    setPanel('changes')
  }
  return (
    <>
      <Gaps overview={overview} />
      <ChartCard
        calls={calls}
        currency={overview.currency}
        selected={selected}
        onPick={pick}
        onExplain={explain}
        action={deleteButton}
      />
      <div className="tx-body">
        <section className="tx-side" aria-label={t('call', { number: call })}>
          <CallPicker
            calls={calls}
            selected={selected}
            following={picked === undefined}
            onPick={pick}
            onHold={setPicked}
          />
          {report.data && <Summary report={report.data} category={category} onCategory={showCategory} />}
        </section>
        <div className="tx-main">
          <Loaded query={report}>
            {(data) => (
              <Details
                report={data}
                calls={calls}
                panel={panel}
                onPanel={setPanel}
                category={category}
                onCategory={setCategory}
                onChanged={report.refresh}
              />
            )}
          </Loaded>
        </div>
      </div>
    </>
  )
}

export function TaxonomyTab({ sessionId }: { sessionId: string }): ReactElement {
  const t = useTranslate(messages)
  const format = useFormats()
  const rpc = useRpc<TaxonomyProtocol>()
  const kit = useMemo(() => ({ sessionId, rpc, t, format }), [sessionId, rpc, t, format])
  const query = useQuery<Overview>(
    sessionId,
    async (signal, known) => (await rpc('overview', { sessionId, revision: known?.revision }, signal)) ?? known!,
    { pollMs: POLL_MS },
  )
  return (
    <KitContext.Provider value={kit}>
      <div className="tx-tab">
        <Loaded query={query}>
          {(overview) =>
            overview.calls.length > 0 ? (
              <Session overview={overview} refresh={query.refresh} />
            ) : (
              <NoCaptures overview={overview} />
            )
          }
        </Loaded>
      </div>
    </KitContext.Provider>
  )
}
