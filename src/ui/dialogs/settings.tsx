import type { VNode } from 'preact';
import { idsOf } from '../../core/options.ts';
import { languages } from '../../messages/languages.ts';
import { languageOf } from '../../store/language.ts';
import { changeSettings, chooseLanguage } from '../../store/profile.ts';
import { exportSave, importSave } from '../../store/storage/transfer.ts';
import { Button, FileButton } from '../kit/button.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Toggle } from '../kit/fields.tsx';
import { Records } from './records.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

const LANGUAGES = idsOf(languages).map((id) => ({ id, title: languages[id].name }));

/** The manual's first page, in the languages that have their own. */
const MANUAL: Partial<Record<string, string>> = { zh: 'README.zh-CN.html' };

export function SettingsDialog(): VNode {
  const t = useWords();
  const app = useApp();
  const { settings } = useStore((state) => state.profile);
  const language = useStore(languageOf);
  const { theme, sound } = settings;
  return (
    <Dialog title={t.settings.title}>
      <Choices
        label={t.settings.language}
        choices={LANGUAGES}
        chosen={language}
        onChoose={(id) => chooseLanguage(app, id)}
      />
      <Choices
        label={t.settings.theme}
        choices={choicesOf(t.themes)}
        chosen={theme}
        onChoose={(theme) => changeSettings(app, { theme })}
      />
      <Toggle
        label={t.settings.sounds}
        on={sound}
        onChange={(sound) => changeSettings(app, { sound })}
      />
      <Records />
      <p class="muted small">{t.settings.exportHelp}</p>
      <div class="button-row">
        <Button label={t.settings.export} onClick={() => exportSave(app)} />
        <FileButton
          label={t.settings.import}
          accept=".json,application/json"
          onFile={(chosen) => importSave(app, chosen)}
        />
      </div>
      <p class="small-print small">
        <a class="muted" href={`manual/${MANUAL[language] ?? 'index.html#manual'}`} target="_blank">
          {t.settings.manual}
        </a>
        <a class="muted" href="licenses.txt" target="_blank">
          {t.settings.licences}
        </a>
      </p>
    </Dialog>
  );
}
