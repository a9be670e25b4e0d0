export const POLICY_DATES = {effective: '2025-01-01', updated: '2024-12-15', expires: '2025-07-31'}
