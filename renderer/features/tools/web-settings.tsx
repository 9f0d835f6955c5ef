import { useState } from 'react'
import { call, preventingDefault, t, useAction, useRemote } from '#renderer/lib'
import { Button, Heading, ProblemNotice, SelectField, SettingSwitch, TextField } from '#renderer/ui'
import { SEARCH_SERVICES, type SearchServiceId } from '#shared/tools'

export function WebSettings({ profile }: { profile: string }) {
  const search = useRemote('web.search', { profile }, ['config']).value
  const [chosen, setChosen] = useState<SearchServiceId>()
  const [value, setValue] = useState('')
  const action = useAction()
  const inUse = SEARCH_SERVICES.find(({ id }) => id === search?.service)
  const service = chosen ?? inUse?.id ?? 'searxng'
  const isAddress = service === 'searxng'
  const save = () =>
    action.run(() => call('web.setUpSearch', { profile, service, value }).then(() => setValue('')))

  return (
    <section className="stack">
      <Heading
        title={t('web.title')}
        about={inUse ? t('web.searchesWith', { name: inUse.name }) : t('web.noSearch')}
      />
      {search?.problem?.code !== 'searchNotSetUp' && <ProblemNotice tone="warn" problem={search?.problem} />}
      <form className="stack" onSubmit={preventingDefault(save)}>
        <SelectField
          label={t('web.service')}
          value={service}
          onChange={(picked) => setChosen(SEARCH_SERVICES.find(({ id }) => id === picked)?.id)}
        >
          {SEARCH_SERVICES.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        <TextField
          label={t(isAddress ? 'web.address' : 'web.key')}
          type={isAddress ? 'text' : 'password'}
          placeholder={isAddress ? 'http://localhost:8080' : undefined}
          spellCheck={false}
          value={value}
          onChange={setValue}
        />
        <ProblemNotice problem={action.problem} />
        <div className="row">
          <Button type="submit" disabled={!value.trim()} busy={action.busy}>
            {t('web.use')}
          </Button>
        </div>
      </form>
      <SettingSwitch
        profile={profile}
        name="security.allow_private_urls"
        label={t('web.private')}
        hint={t('web.privateHint')}
      />
    </section>
  )
}
