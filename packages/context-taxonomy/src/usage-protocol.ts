export const usageProtocol = {}
