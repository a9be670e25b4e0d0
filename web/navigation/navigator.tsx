import {startTransition, useEffect, useState} from 'react'
import {useLocation, useNavigate, type Location} from 'react-router-dom'
import {App} from '../app.tsx'
import type {View} from '../view.ts'
import {useArrival} from './use-arrival.ts'
import {ViewLoaderContext, type ViewLoader} from './view-loader.ts'

const addressOf = ({pathname, search}: Location) => pathname + search

/** Keeps the current view on screen until the one at the new address has arrived. */
export function Navigator({first, views}: {first: View; views: ViewLoader}) {
  const location = useLocation()
  const navigate = useNavigate()
  const [loaded, setLoaded] = useState({view: first, address: addressOf(location)})
  const address = addressOf(location)
  const loading = address !== loaded.address

  useEffect(() => {
    if (!loading) return undefined
    let wanted = true
    const reload = () => wanted && window.location.reload()
    views.load(address).then((reply) => {
      if (!wanted || reply.build !== views.build) return reload()
      if ('view' in reply) return startTransition(() => setLoaded({view: reply.view, address}))
      return navigate(reply.redirect + window.location.hash, {replace: true})
    }, reload)
    return () => void (wanted = false)
  }, [address, loading, navigate, views])

  useArrival(location, loading)

  return (
    <ViewLoaderContext value={views}>
      <App view={loaded.view} />
    </ViewLoaderContext>
  )
}
