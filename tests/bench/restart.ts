import {alternated, timed} from './support/figures.ts'
import {startSite} from './support/site.ts'

export default async function ({report, cleanUp}) {
  const {product, timeOf} = await startSite(cleanUp)
  async function restart() {
    await product.stop()
    return timed(() => product.start().then(() => timeOf('/')))
  }
  const [time] = await alternated(5, [restart])
  report('From `pagewright start` to the home page', time, 'ms', {atMost: 2000})
}
