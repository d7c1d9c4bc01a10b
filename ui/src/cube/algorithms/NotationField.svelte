<!-- A field for moves, which Rust reads as they are typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { readAlgorithm, type CubeAlgorithm, type CubeReading } from '../../bridge/generated/cube';
  import { toasts } from '../../shell/toasts.svelte';

  interface Props {
    label: string;
    placeholder: string;
    rows: number;
    value: string;
    /** Null while the text has yet to be read. */
    reading: CubeReading | null;
    /** The text is the address of a page with this algorithm. */
    onaddress: (algorithm: CubeAlgorithm) => void;
  }

  let {
    label,
    placeholder,
    rows,
    value = $bindable(),
    reading = $bindable(),
    onaddress,
  }: Props = $props();
  const id = $props.id();
  let field = $state<HTMLTextAreaElement>();
  /** An address that is typed, and not pasted, is whole only once the field is left. */
  let isTyping = $state(false);
  /** The text that `reading` is of, which the last key may have left behind. */
  let readText = $state('');

  $effect(() => {
    if (reading?.type !== 'address' || isTyping || readText !== value) return;
    const { algorithm } = reading;
    reading = null;
    untrack(() => onaddress(algorithm));
  });

  $effect(() => {
    const text = value;
    readAlgorithm(text).then((read) => {
      if (text === value) [reading, readText] = [read, text];
    }, toasts.problem);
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
    text-decoration: underline;
  }
</style>
