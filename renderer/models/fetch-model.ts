import { urlOfFile } from '../../app/desktop/model-url';

/** Rejects with main's reason for not serving it. */
export async function fetchModel(file: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(urlOfFile(file), { cache: 'no-store', signal });
  if (!response.ok) throw new Error(await response.text());
  return response;
}
