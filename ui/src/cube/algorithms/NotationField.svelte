<!-- A field for moves, which Rust reads as they are typed. -->
<script lang="ts">
  import { readAlgorithm } from '../../bridge/cube';
  import type { CubeReading } from '../../bridge/types/CubeReading';
  import { toasts } from '../../shell/toasts.svelte';
  import { openAlgorithm } from './box.svelte';

  interface Props {
    label: string;
    placeholder: string;
    rows: number;
    value: string;
    /** Null while the text has yet to be read. */
    reading: CubeReading | null;
  }

  let { label, placeholder, rows, value = $bindable(), reading = $bindable() }: Props = $props();
  const id = $props.id();
  let field = $state<HTMLTextAreaElement>();
  /** An address that is typed, and not pasted, is whole only once the field is left. */
  let isTyping = $state(false);

  $effect(() => {
    if (reading?.type !== 'address' || isTyping) return;
    const { algorithm } = reading;
    // The address itself is no work to ask about replacing.
    [reading, value] = [null, ''];
    openAlgorithm(algorithm);
  });

  $effect(() => {
    const text = value;
    readAlgorithm(text).then((read) => text === value && (reading = read), toasts.problem);
  });

  function select(line: number, column: number): void {
    const lines = (field?.value ?? '').split('\n');
    const before = [
      ...lines.slice(0, line - 1),
      [...(lines[line - 1] ?? '')].slice(0, column - 1).join(''),
    ];
    const at = before.join('\n').length;
    field?.focus();
    field?.setSelectionRange(at, at + 1);
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <textarea
    {id}
    class="input"
    {rows}
    {placeholder}
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    aria-invalid={reading?.type === 'refused'}
    aria-describedby="{id}-error"
    onbeforeinput={({ inputType, data }) =>
      (isTyping = inputType !== 'insertFromPaste' && (data?.length ?? 0) <= 1)}
    onblur={() => (isTyping = false)}
    bind:this={field}
    bind:value></textarea>
  {#if reading?.type === 'refused'}
    {const { message, line, column } = $derived(reading)}
    <p id="{id}-error" class="error" role="alert">
      {message}
      <button type="button" onclick={() => select(line, column)}>Show me</button>
    </p>
  {/if}
</div>

<style>
  textarea {
    resize: vertical;
    word-spacing: 0.2em;
  }

  textarea::placeholder {
    word-spacing: normal;
  }

  textarea[aria-invalid='true'] {
    border-color: var(--bad);
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    text-decoration: underline;
    cursor: pointer;
  }
</style>
